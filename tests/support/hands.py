"""Fingers, buttons and keys through Chromium's own protocol, where WebDriver falls short."""

import json
import time

from .games import box


def moves(player):
    return [
        (action, *cell)
        for _, action, cell in json.loads(player.record() or '{"moves": []}')["moves"]
    ]


def fingers(player, kind, *points):
    touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
    player.browser.execute_cdp_cmd(
        "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches}
    )


def centre(player, x, y):
    at = box(player, f"[role=row]:nth-child({y + 1}) > :nth-child({x + 1})")
    return at["x"] + at["width"] / 2, at["y"] + at["height"] / 2


def middle_of(player, css):
    at = player.find(css).rect
    return at["x"] + at["width"] / 2, at["y"] + at["height"] / 2 - player.run("return scrollY")


def mouse(player, kind, point, button="none", held=0, count=1):
    event = {"type": f"mouse{kind}", "x": point[0], "y": point[1], "clickCount": count}
    player.browser.execute_cdp_cmd(
        "Input.dispatchMouseEvent", event | {"button": button, "buttons": held}
    )


def press_twice(player, point, touch):
    """A double tap or a double click."""
    for count in (1, 2):
        if touch:
            fingers(player, "touchStart", point)
            fingers(player, "touchEnd")
        else:
            mouse(player, "Pressed", point, "left", 1, count)
            mouse(player, "Released", point, "left", 0, count)
        time.sleep(0.1)


def strike(player, key, code, repeats=0):
    for number in range(repeats + 1):
        event = {"type": "keyDown", "key": key, "code": code, "autoRepeat": number > 0}
        text = {"text": "\r" if key == "Enter" else key} if len(key) == 1 or key == "Enter" else {}
        player.browser.execute_cdp_cmd("Input.dispatchKeyEvent", event | text)
    player.browser.execute_cdp_cmd(
        "Input.dispatchKeyEvent", {"type": "keyUp", "key": key, "code": code}
    )
