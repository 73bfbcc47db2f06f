"""Render a round's files from its data. Nothing here writes to disk.

Output                    Template, under templates/     Rendered by
brief.md, `tcx brief`     brief.md.jinja                 round_files.py, from brief.py
news.md                   news.md.jinja                  round_files.py
industry_trend.md         industry_trend.md.jinja        round_files.py
quality_report.md         quality_report.md.jinja        round_files.py
*.json, *.yaml, *.gz      none: dumps of tcx.model       round_files.py
report.html               page/report.html.jinja         page.py
site: rounds/*.html       page/report.html.jinja         page.py
  from the older tools    site/legacy.html.jinja         site/legacy.py
site: search/             site/search.html.jinja         site/search.py
site: all else            the others in site/            site/pages.py
evidence.html             research/evidence.html.jinja   tcx.research
matrix.html               research/matrix.html.jinja     tcx.research

To add a section to a report:

1. If it shows new data, add a field to `RoundData` (model/round.py) and fill it in tcx.analyze.
   A round's templates get that as `data`, and the `RoundView` around it (view.py) as `view`.
2. For Markdown, write the section in that file's template.
3. For report.html, write page/<section>.html.jinja, include it in page/report.html.jinja and link
   it in page/contents.html.jinja. `render_page` passes any computed values. CSS is in style/.
"""
