# The forms of research questions, in order of preference. A form is used when the input fills all
# of its slots: {subject}, {outcome}, {outcome2}, {other}, {other2}, {comparison}, {population}
# and {setting}. {does}, {is} and {its} agree with the subject, {other_does} with {other}.
#
# `sharp` is the measurable wording, in which {scope} is the input's population and setting.
# `angle` holds the words by which papers on the question are searched and recognised.
# `feasible` is how readily such a question is answered with data, from 0 to 1.

# The input says or asks that the subject acts on something.
effect:
  - approach: empirical
    draft: What is the effect of {subject} on {outcome}?
    sharp: How large is the effect of {subject} on {outcome}{scope}, in studies with a comparison group?
    angle: [effect, trial, evidence]
    feasible: 1
  - approach: comparative
    draft: How {does} {subject} compare with {comparison} in {its} effect on {outcome}?
    sharp: By how much does the effect of {subject} on {outcome} differ from that of {comparison}{scope}?
    angle: [comparison, effectiveness, trial]
    feasible: 1
  - approach: theoretical
    draft: Through which mechanisms could {subject} affect {outcome}?
    sharp: Which mechanisms link {subject} to {outcome}{scope}, and how much of the effect does each explain?
    angle: [mechanism, mediation, pathway]
    feasible: 0.6
  - approach: comparative
    draft: For which {population} is the effect of {subject} on {outcome} strongest?
    sharp: Which characteristics of {population} predict the size of the effect of {subject} on {outcome}?
    angle: [heterogeneity, subgroup, moderator]
    feasible: 0.8
  - approach: empirical
    draft: How does the effect of {subject} on {outcome2} compare with {its} effect on {outcome}?
    sharp: How large are the effects of {subject} on {outcome} and on {outcome2}{scope}, when one study measures both?
    angle: [outcomes, trade-off, effect]
    feasible: 0.8
  - approach: longitudinal
    draft: How does the relationship between {subject} and {outcome} change over time?
    sharp: Does the relationship between {subject} and {outcome}{scope} grow or fade over the first years of follow-up?
    angle: [longitudinal, long-term, follow-up]
    feasible: 0.6
  - approach: methodological
    draft: Which measures of {outcome} are reliable enough to judge the effect of {subject}?
    sharp: How closely do different measures of {outcome} agree in studies of {subject}{scope}?
    angle: [measurement, validity, reliability]
    feasible: 0.8
  - approach: theoretical
    draft: What part {other_does} {other} play in the relationship between {subject} and {outcome}?
    sharp: How much of the relationship between {subject} and {outcome}{scope} remains after accounting for {other}?
    angle: [role, association, confounding]
    feasible: 0.7
  - approach: comparative
    draft: Do findings on {subject} and {outcome} in {setting} hold elsewhere?
    sharp: By how much does the effect of {subject} on {outcome} in {setting} differ from that found elsewhere?
    angle: [comparison, context, generalizability]
    feasible: 0.7
  - approach: applied
    draft: Which policies or practices change the effect of {subject} on {outcome}?
    sharp: Which tested policies or practices most change the effect of {subject} on {outcome}{scope}, and at what cost?
    angle: [policy, intervention, implementation]
    feasible: 0.8
  - approach: critical
    draft: What besides {subject} could explain the reported changes in {outcome}?
    sharp: How much of the association between {subject} and {outcome}{scope} remains once selection and confounding are controlled?
    angle: [causal, confounding, bias]
    feasible: 0.7
  - approach: empirical
    draft: Under which conditions does the effect of {subject} on {outcome} vanish or reverse?
    sharp: Which measured conditions separate the studies that find an effect of {subject} on {outcome}{scope} from those that find none?
    angle: [conditions, moderators, variation]
    feasible: 0.7
  - approach: critical
    draft: How consistent are the published findings on {subject} and {outcome}?
    sharp: How widely do published estimates of the effect of {subject} on {outcome}{scope} vary, and why?
    angle: [meta-analysis, review, heterogeneity]
    feasible: 0.8
  - approach: predictive
    draft: How well can {outcome} be predicted from data on {subject}?
    sharp: How much do data on {subject} improve out-of-sample predictions of {outcome}{scope}?
    angle: [prediction, model, forecast]
    feasible: 0.7
  - approach: empirical
    draft: How does the effect on {outcome} vary with the extent of {subject}?
    sharp: Is the effect on {outcome}{scope} proportional to the extent of {subject}, or is there a threshold?
    angle: [dose-response, threshold, intensity]
    feasible: 0.7

# The input is news. A draft quotes one headline, and claims nothing of its own.
news:
  - approach: explanatory
    draft: "What do studies say about the causes of cases like this one: “{headline}”?"
    angle: [causes, determinants, mechanism]
    feasible: 0.7
  - approach: empirical
    draft: "How often has something like this been measured, and how large was it: “{headline}”?"
    angle: [prevalence, measurement, evidence]
    feasible: 0.7
  - approach: applied
    draft: "Which responses have been tested in cases like this one: “{headline}”?"
    angle: [intervention, policy, evaluation]
    feasible: 0.7
  - approach: historical
    draft: "What followed in earlier cases like this one: “{headline}”?"
    angle: [consequences, impact, longitudinal]
    feasible: 0.7
  - approach: critical
    draft: "Which evidence would confirm or refute this report: “{headline}”?"
    angle: [validation, replication, review]
    feasible: 0.7

# Any subject.
general:
  - approach: empirical
    draft: What links {subject} to {other}?
    sharp: What evidence links {subject}{scope} to {other}, and how strong is it?
    angle: [relationship, evidence, analysis]
    feasible: 0.8
  - approach: critical
    draft: Which risks are associated with {subject}, and how well are they documented?
    sharp: How frequent and how severe are the documented harms associated with {subject}{scope}?
    angle: [risk, harm, safety]
    feasible: 0.8
  - approach: applied
    draft: What are the implications of {subject} for {other2}?
    sharp: Which measurable changes in {other2} can be attributed to {subject}{scope}?
    angle: [implications, impact, evidence]
    feasible: 0.7
  - approach: economic
    draft: What are the economic consequences of {subject}, and who bears them?
    sharp: How large are the economic gains and losses due to {subject}{scope}, and how are they distributed?
    angle: [economic, cost, impact]
    feasible: 0.7
  - approach: applied
    draft: How have governments responded to {subject}, and with what results?
    sharp: Which government responses to {subject}{scope} have been followed by measurable changes in outcomes?
    angle: [policy, regulation, governance]
    feasible: 0.7
  - approach: methodological
    draft: Which data and indicators best track the influence of {subject}?
    sharp: Which openly available indicators track the influence of {subject}{scope} with the least error and delay?
    angle: [measurement, indicators, data]
    feasible: 0.8
  - approach: comparative
    draft: How does the influence of {subject} differ between countries?
    sharp: Which national characteristics explain most of the variation in the influence of {subject}?
    angle: [cross-country, comparative, international]
    feasible: 0.6
  - approach: predictive
    draft: Which models best predict developments involving {subject}?
    sharp: How accurate have past forecasts about {subject}{scope} been, against a simple baseline?
    angle: [forecast, prediction, model]
    feasible: 0.5
  - approach: empirical
    draft: Which groups are most affected by {subject}, and in what way?
    sharp: How much does the impact of {subject}{scope} vary by age, income and region?
    angle: [impact, inequality, vulnerable]
    feasible: 0.7
  - approach: empirical
    draft: How do public attitudes to {subject} form and change?
    sharp: In representative surveys, which factors predict attitudes to {subject}{scope}?
    angle: [attitudes, perception, survey]
    feasible: 0.8
  - approach: theoretical
    draft: Which theories best account for the influence of {subject}?
    sharp: Which theories about {subject} make predictions that existing data{scope} can test?
    angle: [theory, framework, model]
    feasible: 0.4
  - approach: historical
    draft: What do comparable earlier cases suggest about the likely consequences of {subject}?
    sharp: Which measured outcomes of comparable earlier cases are most likely to recur with {subject}{scope}?
    angle: [history, lessons, case]
    feasible: 0.5
  - approach: critical
    draft: Where do published findings on {subject} conflict, and why?
    sharp: How much of the disagreement between studies of {subject}{scope} is explained by their design and data?
    angle: [review, meta-analysis, controversy]
    feasible: 0.7

# The subject is a method, and the outcome a problem on which it is untried.
gap:
  - approach: empirical
    draft: How well {does} {subject} perform on {outcome}?
    sharp: How well {does} {subject} perform on {outcome}, by that field's standard measures and data?
    angle: [evaluation, performance, application]
    feasible: 1
  - approach: applied
    draft: Which changes would {subject} need in order to suit {outcome}?
    sharp: Which changes to {subject} give the largest measured gain on {outcome}?
    angle: [adaptation, transfer, design]
    feasible: 0.8
  - approach: comparative
    draft: How {does} {subject} compare with the established methods for {outcome}?
    sharp: By what margin {does} {subject} beat or trail the established methods for {outcome}, on the same data?
    angle: [comparison, baseline, benchmark]
    feasible: 0.9
  - approach: theoretical
    draft: Which assumptions of {subject} hold for {outcome}, and which do not?
    sharp: Which assumptions of {subject} fail for {outcome}, and how much does each failure cost?
    angle: [assumptions, theory, analysis]
    feasible: 0.6
  - approach: methodological
    draft: What data would a fair test of {subject} on {outcome} require?
    sharp: How much data, and of what kind, would a fair test of {subject} on {outcome} require?
    angle: [dataset, data, protocol]
    feasible: 0.8
  - approach: critical
    draft: Under which conditions would {subject} fail on {outcome}?
    sharp: How often, and under which conditions, {does} {subject} fail on {outcome}?
    angle: [robustness, failure, limitations]
    feasible: 0.7
  - approach: economic
    draft: What would it cost to apply {subject} to {outcome}?
    sharp: What does each unit of improvement cost when {subject} {is} applied to {outcome}?
    angle: [cost, efficiency, resources]
    feasible: 0.7
  - approach: applied
    draft: Can {subject} be combined with existing methods for {outcome}?
    sharp: How much {does} {subject} add to the results of existing methods for {outcome}?
    angle: [hybrid, combination, integration]
    feasible: 0.8
  - approach: comparative
    draft: Do the results of {subject} on related problems carry over to {outcome}?
    sharp: How well do the results of {subject} on related problems predict those on {outcome}?
    angle: [generalization, transfer, related]
    feasible: 0.7
  - approach: explanatory
    draft: What has kept researchers from applying {subject} to {outcome}?
    sharp: Which obstacles to applying {subject} to {outcome} do researchers report most often?
    angle: [barriers, challenges, review]
    feasible: 0.6
