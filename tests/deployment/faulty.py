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


break_on_demand("frame", "clusterlab.shell.answer", "kept_work")
break_on_demand("scene", "clusterlab.labs.hubs.scene", "board_scene")
break_on_demand("download", "clusterlab.state.saved", "write_file")
main()
