"""The web server for the projector and phones. With the console it shares only the file."""
