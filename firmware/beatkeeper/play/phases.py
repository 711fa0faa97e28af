"""What is happening at the table. `Game` moves between these, and each has its screen."""

DEAL = 0
COUNT_IN = 1
CHOOSING = 2  # a card from the hand
CHANTING = 3
REVEALING = 4  # the beat of the chant's last word
FACE_UP = 5
CONTESTED = 6  # face up, and several seats have claimed the cards
CHECKED = 7  # the box that deals shows whether the call was right
WAR = 8
PICKING_UP = 9
HANDING_OVER = 10  # after a corrected call
PAUSED = 11
JUST_ENDED = 12
STANDINGS = 13

AT_REST = (DEAL, PAUSED, JUST_ENDED, STANDINGS)  # only a press ends these
