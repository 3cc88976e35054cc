"""A photo's key from pasted text: the trainer's own list, or the answer of their assistant."""

from facilitator.decks.pasting.drafts import Pasted, read_answer, read_list
from facilitator.decks.pasting.prompt import prompt

__all__ = ["Pasted", "prompt", "read_answer", "read_list"]
