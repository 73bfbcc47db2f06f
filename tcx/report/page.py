"""report.html."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from tcx.report.view import RoundView
from tcx.text.urls import clean_url


def render_page(view: RoundView) -> str:
    environment = Environment(
        loader=PackageLoader("tcx.report"), undefined=StrictUndefined, autoescape=True
    )
    environment.filters["safe_url"] = clean_url
    return environment.get_template("report.html.jinja").render(view=view, data=view.data)
