"""What the columns of a sheet are called, in English and in other languages.

Letter case, accents, spaces and anything in brackets make no difference. Where a sheet has two
headings for one column, the first listed counts.
"""

_HEADINGS = {
    "game": "game no, game number, game nr, Spiel, Spiel Nr, Spielnummer, Partie, jeu, juego, "
    "partida, spel, partita, gioco, jogo, gra, spill, spil, peli, hra, игра",
    "table": "table no, table number, Tisch, Tisch Nr, mesa, tafel, tavolo, stół, stolik, bord, "
    "pöytä, stůl, стол",
    "photo": "card, photo card, picture, image, Foto, Bild, Karte, carte, fotografía, imagen, "
    "tarjeta, afbeelding, kaart, immagine, imagem, zdjęcie, bilde, billede, kuva, valokuva, "
    "fotka, фото",
    "turn": "Zug, tour, turno, beurt, vez, tura, kolejka, tur, vuoro, tah, ход",
    "judge": "referee, Richter, Richterin, Schiedsrichter, Schiedsrichterin, Schiri, juge, "
    "arbitre, juez, jueza, árbitro, rechter, scheidsrechter, jury, giudice, juiz, juíza, sędzia, "
    "domare, dommer, tuomari, rozhodčí, soudce, судья",
    "speaker": "Sprecher, Sprecherin, Redner, Rednerin, orateur, oratrice, locuteur, intervenant, "
    "hablante, orador, oradora, spreker, oratore, parlante, relatore, falante, mówca, mówiący, "
    "talare, taler, puhuja, mluvčí, говорящий",
    "statement": "text, Aussage, Behauptung, affirmation, énoncé, déclaration, phrase, texte, "
    "afirmación, declaración, enunciado, frase, texto, uitspraak, bewering, stelling, tekst, "
    "affermazione, dichiarazione, testo, afirmação, declaração, stwierdzenie, wypowiedź, zdanie, "
    "påstående, påstand, utsagn, udsagn, väite, tvrzení, утверждение",
    "detail": "detail no, detail number, Detail Nr, detalle, dettaglio, detalhe, szczegół, detalj, "
    "detalje, yksityiskohta, деталь",
    "challenger": "challenged by, Herausforderer, Herausforderin, Anzweifler, Zweifler, "
    "angezweifelt von, contestataire, contestateur, contesté par, contradicteur, retador, "
    "retadora, desafiante, desafiador, uitdager, sfidante, wyzywający, kwestionujący, utmanare, "
    "utfordrer, udfordrer, haastaja, vyzyvatel, оспаривающий",
    "true": "truth, true or false, true/false, wahr, wahr/falsch, wahr oder falsch, Wahrheit, "
    "richtig, richtig/falsch, stimmt, vrai, vrai/faux, vrai ou faux, vérité, verdadero, "
    "verdadero/falso, verdadero o falso, verdad, cierto, waar, waar/onwaar, waar of niet waar, "
    "vero, vero/falso, vero o falso, verdadeiro, verdadeiro/falso, verdade, prawda, prawda/fałsz, "
    "sant, sant/falskt, sann, sandt, sand, tosi, totta, pravda, правда",
    "false": "falsch, faux, falso, onwaar, niet waar, fałsz, falskt, usant, falsk, epätosi, ложь",
    "bluff": "intent, bluffed, geblufft, farol, bluf, blefe, blef, bløff, bløf, bluffi, blaf, блеф",
    "round": "round no, round number, Runde, manche, ronda, ronde, giro, rodada, runda, omgång, "
    "kierros, kolo, раунд",
    "voter": "Wähler, Wählerin, Abstimmender, votant, votante, électeur, stemmer, kiezer, "
    "elettore, eleitor, głosujący, röstare, röstande, väljare, velger, vælger, äänestäjä, "
    "hlasující, голосующий",
    "vote": "voted for, votes for, Stimme, Stimme für, stimmt für, Wahl, voix, vote pour, voto, "
    "vota por, voto para, stem, stem op, stemt op, głos, głos na, röst, röstar på, stemme, "
    "stemmer på, ääni, hlas, голос",
    "track": "track length",
    "player": "Spieler, Spielerin, joueur, jugador, speler, giocatore, jogador, gracz, spelare, "
    "spiller, pelaaja, hráč, игрок",
}
ALIASES = {column: tuple(text.split(", ")) for column, text in _HEADINGS.items()}
