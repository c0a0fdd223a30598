"""Has gdb show the submission's line, and not a library's, when a signal stops the program."""

import gdb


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
    """`source` is the submission's file, or its folder."""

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
