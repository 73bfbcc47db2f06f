# The forms of research questions, in order of preference. A form is used when the input fills all
# of its slots: {subject}, {outcome}, {outcome2}, {other}, {other2}, {comparison}, {population}
# and {setting}. {does}, {is} and {its} agree with the subject, {other_does} with {other}.
#
# `angle` holds the words by which papers on the question are searched and recognised.
# `feasible` is how readily such a question is answered with data, from 0 to 1.

# The input says or asks that the subject acts on something.
effect:
  - approach: empirical
    draft: What is the effect of {subject} on {outcome}?
    angle: [effect, trial, evidence]
    feasible: 1
  - approach: comparative
    draft: How {does} {subject} compare with {comparison} in {its} effect on {outcome}?
    angle: [comparison, effectiveness, trial]
    feasible: 1
  - approach: theoretical
    draft: Through which mechanisms could {subject} affect {outcome}?
    angle: [mechanism, mediation, pathway]
    feasible: 0.6
  - approach: comparative
    draft: For which {population} is the effect of {subject} on {outcome} strongest?
    angle: [heterogeneity, subgroup, moderator]
    feasible: 0.8
  - approach: empirical
    draft: How does the effect of {subject} on {outcome2} compare with {its} effect on {outcome}?
    angle: [outcomes, trade-off, effect]
    feasible: 0.8
  - approach: longitudinal
    draft: How does the relationship between {subject} and {outcome} change over time?
    angle: [longitudinal, long-term, follow-up]
    feasible: 0.6
  - approach: methodological
    draft: Which measures of {outcome} are reliable enough to judge the effect of {subject}?
    angle: [measurement, validity, reliability]
    feasible: 0.8
  - approach: theoretical
    draft: What part {other_does} {other} play in the relationship between {subject} and {outcome}?
    angle: [role, association, confounding]
    feasible: 0.7
  - approach: comparative
    draft: Do findings on {subject} and {outcome} in {setting} hold elsewhere?
    angle: [comparison, context, generalizability]
    feasible: 0.7
  - approach: applied
    draft: Which policies or practices change the effect of {subject} on {outcome}?
    angle: [policy, intervention, implementation]
    feasible: 0.8
  - approach: critical
    draft: What besides {subject} could explain the reported changes in {outcome}?
    angle: [causal, confounding, bias]
    feasible: 0.7
  - approach: empirical
    draft: Under which conditions does the effect of {subject} on {outcome} vanish or reverse?
    angle: [conditions, moderators, variation]
    feasible: 0.7
  - approach: critical
    draft: How consistent are the published findings on {subject} and {outcome}?
    angle: [meta-analysis, review, heterogeneity]
    feasible: 0.8
  - approach: predictive
    draft: How well can {outcome} be predicted from data on {subject}?
    angle: [prediction, model, forecast]
    feasible: 0.7
  - approach: empirical
    draft: How does the effect on {outcome} vary with the extent of {subject}?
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
    angle: [relationship, evidence, analysis]
    feasible: 0.8
  - approach: critical
    draft: Which risks are associated with {subject}, and how well are they documented?
    angle: [risk, harm, safety]
    feasible: 0.8
  - approach: applied
    draft: What are the implications of {subject} for {other2}?
    angle: [implications, impact, evidence]
    feasible: 0.7
  - approach: economic
    draft: What are the economic consequences of {subject}, and who bears them?
    angle: [economic, cost, impact]
    feasible: 0.7
  - approach: applied
    draft: How have governments responded to {subject}, and with what results?
    angle: [policy, regulation, governance]
    feasible: 0.7
  - approach: methodological
    draft: Which data and indicators best track the influence of {subject}?
    angle: [measurement, indicators, data]
    feasible: 0.8
  - approach: comparative
    draft: How does the influence of {subject} differ between countries?
    angle: [cross-country, comparative, international]
    feasible: 0.6
  - approach: predictive
    draft: Which models best predict developments involving {subject}?
    angle: [forecast, prediction, model]
    feasible: 0.5
  - approach: empirical
    draft: Which groups are most affected by {subject}, and in what way?
    angle: [impact, inequality, vulnerable]
    feasible: 0.7
  - approach: empirical
    draft: How do public attitudes to {subject} form and change?
    angle: [attitudes, perception, survey]
    feasible: 0.8
  - approach: theoretical
    draft: Which theories best account for the influence of {subject}?
    angle: [theory, framework, model]
    feasible: 0.4
  - approach: historical
    draft: What do comparable earlier cases suggest about the likely consequences of {subject}?
    angle: [history, lessons, case]
    feasible: 0.5
  - approach: critical
    draft: Where do published findings on {subject} conflict, and why?
    angle: [review, meta-analysis, controversy]
    feasible: 0.7

# The subject is a method, and the outcome a problem on which it is untried.
gap:
  - approach: empirical
    draft: How well {does} {subject} perform on {outcome}?
    angle: [evaluation, performance, application]
    feasible: 1
  - approach: applied
    draft: Which changes would {subject} need in order to suit {outcome}?
    angle: [adaptation, transfer, design]
    feasible: 0.8
  - approach: comparative
    draft: How {does} {subject} compare with the established methods for {outcome}?
    angle: [comparison, baseline, benchmark]
    feasible: 0.9
  - approach: theoretical
    draft: Which assumptions of {subject} hold for {outcome}, and which do not?
    angle: [assumptions, theory, analysis]
    feasible: 0.6
  - approach: methodological
    draft: What data would a fair test of {subject} on {outcome} require?
    angle: [dataset, data, protocol]
    feasible: 0.8
  - approach: critical
    draft: Under which conditions would {subject} fail on {outcome}?
    angle: [robustness, failure, limitations]
    feasible: 0.7
  - approach: economic
    draft: What would it cost to apply {subject} to {outcome}?
    angle: [cost, efficiency, resources]
    feasible: 0.7
  - approach: applied
    draft: Can {subject} be combined with existing methods for {outcome}?
    angle: [hybrid, combination, integration]
    feasible: 0.8
  - approach: comparative
    draft: Do the results of {subject} on related problems carry over to {outcome}?
    angle: [generalization, transfer, related]
    feasible: 0.7
  - approach: explanatory
    draft: What has kept researchers from applying {subject} to {outcome}?
    angle: [barriers, challenges, review]
    feasible: 0.6
