"""Makes it a script error for a view to read a field that a record of its scene lacks."""

import json
import sys
from dataclasses import fields, is_dataclass
from functools import cache
from importlib import import_module

# JSON does not tell a record from a mapping, in which a missing key is no fault. So a record is
# known by its set of fields. Only a field that it lacks is looked up in its prototype.
_SCRIPT = """(() => {
  const records = %s;
  const watcher = ([name, excused]) => new Proxy({}, {
    get(plain, field) {
      if (typeof field === "string" && !(field in plain) && !excused.includes(field))
        reportError(new Error(`${name} has no field "${field}"`));
      return plain[field];
    },
  });
  const watchers = new Map(Object.entries(records).map(([shape, one]) => [shape, watcher(one)]));
  const parse = JSON.parse;
  JSON.parse = (text, revive) => parse(text, revive && ((key, value) => {
    const watching = value?.constructor === Object && watchers.get(Object.keys(value).join());
    return revive(key, watching ? Object.setPrototypeOf(value, watching) : value);
  }));
})()"""


@cache
def script():
    import_module("clusterlab.shell.answer")
    import_module("clusterlab.shell.site")
    ours = [module for name, module in list(sys.modules.items()) if name.startswith("clusterlab.")]
    classes = [one for module in ours for one in vars(module).values() if isinstance(one, type)]
    names = {one: [field.name for field in fields(one)] for one in classes if is_dataclass(one)}
    asked = ["then", "toJSON"]  # by the browser itself
    # A view may take a mark or a control apart before it looks at which `kind` it is.
    of_any_kind = sorted({*asked}.union(*(own for own in names.values() if "kind" in own)))
    records = {
        ",".join(own): [one.__name__, of_any_kind if "kind" in own else asked]
        for one, own in names.items()
        if own
    }
    return _SCRIPT % json.dumps(records)
