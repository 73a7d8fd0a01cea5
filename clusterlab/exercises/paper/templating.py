"""HTML from `templates/`. Every value is escaped, so names and answers stay plain text."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from clusterlab.exercises.catalogue import EXERCISES, exercise_title
from clusterlab.exercises.paper.sketch import sketch


def render(template: str, **values: object) -> str:
    return _TEMPLATES.get_template(template).render(values)


_TEMPLATES = Environment(
    loader=PackageLoader("clusterlab.exercises.paper"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals["EXERCISES"] = EXERCISES
_TEMPLATES.filters["exercise_title"] = exercise_title
_TEMPLATES.filters["sketch"] = lambda figure: Markup(sketch(figure))  # which escapes its own text
_TEMPLATES.filters["css_text"] = lambda text: "".join(f"\\{ord(letter):06x}" for letter in text)
