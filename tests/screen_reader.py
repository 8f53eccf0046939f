"""A stand-in for a screen reader, on AT-SPI. tests/game/real_window/screen_reader.rs runs it on a private bus.

It prints what it would speak. It presses the widget whose name starts with each line that it reads, or lists them all for `?`.
"""
import sys

import pyatspi
from gi.repository import GLib


def widgets(parent):
    for child in parent:
        yield child
        yield from widgets(child)


def obey(*_):
    wanted = sys.stdin.readline().strip()
    everything = list(widgets(pyatspi.Registry.getDesktop(0)))
    if wanted == "?":
        print("tree", *(f"{it.getRoleName()} {it.name!r}" for it in everything), sep=" | ", flush=True)
    else:
        usable = [it for it in everything if it.name.startswith(wanted) and "Action" in it.get_interfaces()]
        usable[0].queryAction().doAction(0)
    return True


def speak(event):
    if event.type == "object:announcement":
        print("said", repr(event.any_data), flush=True)
    elif event.detail1:
        print("focus", event.source.name, flush=True)


pyatspi.Registry.registerEventListener(speak, "object:announcement", "object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.IO_IN, obey)
print("listening", flush=True)
pyatspi.Registry.start()
