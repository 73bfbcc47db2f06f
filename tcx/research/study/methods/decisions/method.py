"""AHP and TOPSIS."""

from tcx.research.study.methods.decisions import ahp, topsis
from tcx.research.study.methods.method import Equation, Method

METHODS = (
    Method(
        key="ahp",
        domain="Evaluation",
        subdomain="Several criteria",
        name="Analytic hierarchy process",
        summary="Pairwise comparisons give the weights of criteria, and priorities of "
        "alternatives.",
        keywords=(
            "analytic hierarchy",
            "pairwise comparison",
            "weigh criteria",
            "层次分析",
            "权重",
        ),
        assumptions=("The criteria are independent, and the comparisons are ratios.",),
        equations=(
            Equation(
                r"A w = \lambda_{\max} w, \qquad "
                r"\mathit{CR} = \frac{\lambda_{\max} - n}{(n - 1)\,\mathit{RI}}",
                r"The weights $w$ are the principal eigenvector of the comparisons $A$. The ratio "
                r"$\mathit{CR}$ sets their inconsistency against that of random ones, "
                r"$\mathit{RI}$.",
            ),
        ),
        options=ahp.AhpOptions,
        check=ahp.hierarchy_of,
        solve=ahp.solve,
        verify=ahp.verify,
        response=ahp.response,
    ),
    Method(
        key="topsis",
        domain="Evaluation",
        subdomain="Several criteria",
        name="TOPSIS",
        summary="Alternatives are ranked by how near they are to the best on every criterion, and "
        "how far from the worst.",
        keywords=("rank", "best alternative", "best option", "entropy weight", "综合评价", "排名"),
        assumptions=("A gain on one criterion can make up for a loss on another.",),
        equations=(
            Equation(
                r"v_{ij} = \frac{w_j x_{ij}}{\sqrt{\sum_k x_{kj}^2}}, \qquad "
                r"C_i = \frac{\lVert v_i - v^- \rVert}"
                r"{\lVert v_i - v^+ \rVert + \lVert v_i - v^- \rVert}",
                "Here $v^+$ and $v^-$ hold the best and the worst value of each criterion.",
            ),
        ),
        options=topsis.TopsisOptions,
        check=topsis.choice_of,
        solve=topsis.solve,
        verify=topsis.verify,
        response=topsis.response,
    ),
)
