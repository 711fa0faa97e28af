"""The paper sizes that the decks and the lid are printed on, in points."""

from reportlab.lib import pagesizes

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
