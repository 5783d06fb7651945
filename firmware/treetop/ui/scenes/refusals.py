"""Every reason for which a press can be refused."""

from treetop.ui.screens.notices import banner
from treetop.ui.words import say

WAIT = banner("hourglass", say("Wait a moment"))
LET_GO = banner("people", say("Let go of the seat button first"))
ONE_AT_A_TIME = banner("eye", say("Only one may look at a time"))
NOT_PLAYING = banner("people", say("That seat is not playing"))
NOTHING_TO_UNDO = banner("undo", say("That cannot be taken back"))
ROLL_FIRST = banner("die", say("Press ⚄ to roll"))

USE_THE_MENU = banner("gear", say("Use ▲▼ and ⚄"))
JOIN_FIRST = banner("people", say("Tap a seat button first"))
ALREADY_IN = banner("tick", say("Press ⚄ to start"))
MENU_IS_HELD = banner("gear", say("Hold ↶ for the menu"))
GAME_OVER = banner("tick", say("The game is over"))

HOLD_TO_LOOK = banner("eye", say("Hold your button to look"))
MOVE_FIRST = banner("tree", say("Move the elevator first: ▲ or ▼"))
NO_FLOOR_THERE = banner("tree", say("No more floors that way"))
ALREADY_MOVED = banner("tree", say("The elevator has stopped"))
ALREADY_SWAPPED = banner("swap", say("One swap a round"))
ALREADY_CALLED = banner("house", say("You have called. ⚄ checks"))
VERDICT_FIRST = banner("house", say("Turn the tiles over. ▲ right, ▼ wrong"))

TWO_PLAYERS = banner("people", say("This game needs two. ▲ adds a robot"))
COMPUTERS_TURN = banner("robot", say("It is the robot's turn"))
COMPUTERS_SEAT = banner("robot", say("A robot plays that seat"))
PICK_A_FACE = banner("die", say("Roll your die. ▲▼ sets its face"))
ONLY_MOVE = banner("pyramid", say("That is your only move"))
JUST_TAP = banner("swap", say("Just a short tap"))
