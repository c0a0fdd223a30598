"""Makes this folder ready for one interpreter, so that no later start has to compile it."""

import marshal
import os
import py_compile

import implicit


def main() -> None:
    with open(implicit.TABLE_FILE, "wb") as table:
        marshal.dump(implicit.make_table(), table)
    for name in os.listdir():
        if name.endswith(".py"):
            py_compile.compile(name, name + "c", doraise=True)
            os.remove(name)


if __name__ == "__main__":
    main()
