"""What a finger or a mouse did, before it is known what that means."""

from enum import StrEnum


class Gesture(StrEnum):
    PRIMARY = "primary"  # a left click or a tap
    SECONDARY = "secondary"  # a right click or a hold
    HOLD = "hold"  # with "hold to reveal" chosen: the opposite of a tap
    BOTH = "both"  # a middle click, or left and right together


def is_flagging(gesture: Gesture, flag_mode: bool) -> bool:
    return not flag_mode if gesture is Gesture.HOLD else gesture is Gesture.SECONDARY or flag_mode
