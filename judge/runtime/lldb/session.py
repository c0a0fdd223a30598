"""What `judge debug` adds to lldb."""

import lldb

FAULTS = (lldb.eStopReasonSignal, lldb.eStopReasonException, lldb.eStopReasonInstrumentation)


class Follow:
    """At a signal, selects the innermost line of `source`, the submission's file or folder."""

    source = ""

    def __init__(self, _target, _arguments, _session):
        pass

    def handle_stop(self, context, stream):
        if context.thread.stop_reason not in FAULTS:
            return True
        for thread in (context.thread, *context.process.threads):
            for frame in thread:
                if (frame.line_entry.file.fullpath or "").startswith(self.source):
                    context.process.SetSelectedThread(thread)
                    thread.SetSelectedFrame(frame.idx)
                    return True
        return True


def __lldb_init_module(debugger, _session):
    add = f"target stop-hook add -P {__name__}.Follow"
    debugger.GetCommandInterpreter().HandleCommand(add, lldb.SBCommandReturnObject())
