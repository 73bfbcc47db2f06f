"""Regression and classification."""

from tcx.research.study.methods.learning import classification, regression
from tcx.research.study.methods.learning.examples import LearningOptions, examples_of
from tcx.research.study.methods.method import Equation, Method

_ASSUMPTIONS = ("New cases come from the same population as the rows of the data.",)

METHODS = (
    Method(
        key="regression",
        domain="Prediction",
        subdomain="Supervised learning",
        name="Regression",
        summary="A column of numbers is explained by the others. A linear model and a random "
        "forest are cross-validated against the mean.",
        keywords=(
            *("affect", "influence", "depend", "drive", "relationship", "factors", "effect"),
            *("linear model", "回归", "影响因素", "关系"),
        ),
        assumptions=_ASSUMPTIONS,
        equations=(
            Equation(
                r"y = \beta_0 + \sum_j \beta_j x_j + \varepsilon",
                r"The linear model takes the $\beta_j$ with the least squared error. The forest "
                "averages decision trees, and can follow curves and interactions.",
            ),
        ),
        options=LearningOptions,
        check=examples_of,
        solve=regression.solve,
        verify=regression.verify,
        response=regression.response,
    ),
    Method(
        key="classification",
        domain="Prediction",
        subdomain="Supervised learning",
        name="Classification",
        summary="A column of classes is told from the others. A logistic model and a random "
        "forest are cross-validated against the commonest class.",
        keywords=("classify", "classifier", "categorise", "logistic regression", "分类", "判别"),
        assumptions=_ASSUMPTIONS,
        equations=(
            Equation(
                r"P(y = k \mid x) = \frac{e^{\beta_k \cdot x}}{\sum_l e^{\beta_l \cdot x}}",
                "The logistic model gives each class $k$ a probability from the standardised "
                "features $x$. The forest averages decision trees.",
            ),
        ),
        options=LearningOptions,
        check=examples_of,
        solve=classification.solve,
        verify=classification.verify,
        response=classification.response,
    ),
)
