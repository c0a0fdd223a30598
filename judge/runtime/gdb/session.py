"""What `judge debug` adds to gdb."""

import re

import gdb


def break_matching(pattern):
    """Does what `rbreak` should, which cannot find Rust's functions again by their symbols."""
    listing = gdb.execute(f"info functions -q -n {pattern}", to_string=True)
    for name in set(re.findall(r"\bfn ([^(]+)\(", listing)):
        gdb.execute(f"break {name}", to_string=True)


def own_frame(thread, source):
    thread.switch()
    frame = gdb.newest_frame()
    while frame is not None:
        table = frame.find_sal().symtab
        if table is not None and table.fullname().startswith(source):
            return frame
        frame = frame.older()
    return None


def follow(source):
    """At a signal, selects the innermost line of `source`, the submission's file or folder."""

    def on_stop(event):
        if not isinstance(event, gdb.SignalEvent):
            return
        stopped = gdb.selected_thread()
        for thread in (stopped, *gdb.selected_inferior().threads()):
            frame = own_frame(thread, source)
            if frame is not None:
                frame.select()
                gdb.execute("frame")
                return
        stopped.switch()

    gdb.events.stop.connect(on_stop)
