"""Short sounds that any game may use. Each note is a pitch in hertz, and then a length in milliseconds."""

CHOSEN = (1175, 18)
REFUSED = (196, 90)
STEP = (784, 20)
CAPTURE = (523, 35, 1047, 60)
GAIN = (1319, 45, 1760, 90)
LOSS = (440, 70, 330, 110)
CARD = (659, 50, 784, 50, 988, 80)
VICTORY = (523, 110, 659, 110, 784, 110, 1047, 220, 784, 110, 1047, 330)
DEFEAT = (392, 180, 330, 180, 262, 360)
