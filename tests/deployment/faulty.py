"""The command, with parts that fail while a file of their name is in the starting folder."""

from importlib import import_module
from pathlib import Path

from clusterlab.hosting.command import main

FOLDER = Path.cwd()


def break_on_demand(part, module_name, name):
    module = import_module(module_name)
    sound = getattr(module, name)

    def faulty(*arguments, **named):
        if (FOLDER / part).exists():
            raise OSError(f"secret {__file__}")
        return sound(*arguments, **named)

    setattr(module, name, faulty)


break_on_demand("page", "clusterlab.shell.menus", "question_banner")
break_on_demand("scene", "clusterlab.shell.answer", "_to_keep")
break_on_demand("download", "clusterlab.state.saved", "write")
main()
