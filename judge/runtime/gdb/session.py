"""What `judge debug` adds to gdb."""

import re

import gdb

# How Rust holds a node of a list, a tree or a graph.
LINK = re.compile(
    r"(core::option::Option<(alloc::boxed::Box<|alloc::rc::Rc<core::cell::RefCell<)"
    r"|alloc::rc::Rc<core::cell::RefCell<)[\w:]*Node[,>]"
)


class Node:
    """Shows a node's fields without the wrappers around it, whose names would bury them."""

    def __init__(self, node):
        self.node = node

    def children(self):
        return ((field.name, self.node[field]) for field in self.node.type.fields())


class NoNode:
    def to_string(self):
        return "None"


def link_printer(value):
    name = value.type.name or ""
    if not LINK.match(name):
        return None
    try:
        if name.startswith("core::option"):
            variant = value.type.fields()[-1]
            if variant.name == "None":
                return NoNode()
            value = value[variant]["__0"]
        if "RefCell<" in name:
            return Node(value["ptr"]["pointer"]["value"]["value"]["value"])
        return Node(value.dereference())
    except gdb.error:
        # The standard library's layout is its own, and may change.
        return None


class OwnFrames:
    """Leaves the judge's calls and the library's out of a backtrace."""

    name, priority, enabled = "own-frames", 100, True

    def __init__(self, source):
        self.source = source

    def filter(self, frames):
        return (it for it in frames if is_own(it.inferior_frame(), self.source))


def break_matching(pattern):
    """Does what `rbreak` should, which cannot find Rust's functions again by their symbols."""
    listing = gdb.execute(f"info functions -q -n {pattern}", to_string=True)
    for name in set(re.findall(r"\bfn ([^(]+)\(", listing)):
        gdb.execute(f"break {name}", to_string=True)


def is_own(frame, source):
    table = frame.find_sal().symtab
    return table is not None and table.fullname().startswith(source)


def own_frame(thread, source):
    thread.switch()
    frame = gdb.newest_frame()
    while frame is not None:
        if is_own(frame, source):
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
    gdb.frame_filters[OwnFrames.name] = OwnFrames(source)


# It must come before the printers that the program itself brings.
for objfile in gdb.objfiles():
    objfile.pretty_printers.insert(0, link_printer)
