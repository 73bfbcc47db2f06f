# Papers seldom use the words in which they are asked about. A prompt that matches `asks` also
# favours passages that match `answers`, and those under one of the `sections`. Both are regular
# expressions, without regard to case. A prompt of no kind is taken to be of the first.

# Words that only make a prompt a question.
asking: >-
  according answer article author compare comparison describe extract find give identify list main
  many mention name paper please provide quote report reported say state summarise use used versus vs

# Words of a prompt that a paper need not have in order to answer it.
plain: >-
  any data done get given happen kind know large last long look made make much old overall paid part
  people person primary research run sort study take taken took total type work written

kinds:
  - asks: effect|result|finding|outcome|differen|compar|impact|chang|improv|conclu
    answers: '\bp\s*[<=>≤≥]|significan|\bCI\b|confidence interval|odds ratio|\bvs\b|compared (?:to|with)|(?:higher|lower|greater|less|more|better) .{0,60}than|no differen|outperform|we found'
    sections: [result, finding, abstract, summary, conclusion]
  - asks: sample size|how many|number of|participants|subjects|population|enrol|recruit
    answers: '\bn\s*=\s*\d|(?:\d|teen|ty|twelve|eleven|ten) (?:\w+ ){0,2}(?:participants|patients|subjects|respondents|students|children|women|men|adults|studies|volunteers)|enrolled|recruited|a total of'
    sections: [abstract, method, result]
  - asks: method|design|approach|technique|procedure|type of study|study type
    answers: randomi[sz]ed|cohort|case-control|cross-sectional|focus group|interview|systematic review|we (?:propose|present|use|conduct)|w(?:as|ere) (?:conducted|performed|analy[sz]ed)
    sections: [abstract, method]
  - asks: limitation|weakness|caveat|shortcoming|future work|bias
    answers: limitation|limited by|caution|future (?:work|research|stud)|further (?:research|stud)|generali[sz]ab|small sample|drawback
    sections: [discussion, limitation, conclusion]
  - asks: aim|objective|purpose|goal|research question|hypothes
    answers: \baim|objective|purpose|we (?:sought|investigat|examin|hypothes)|this (?:study|paper) (?:examin|investigat|explor)
    sections: [abstract, introduction, background]
  - asks: fund|sponsor|grant|financ|conflict
    answers: funded|funding|supported by|grant|sponsor|competing interest|conflicts? of interest
    sections: [acknowledg, funding, competing, additional]
  - asks: how long|duration|follow-up|period
    answers: \d[- ](?:days?|weeks?|months?|years?)|follow(?:ed)?[- ]up
    sections: [abstract, method]
  - asks: \bwhere\b|country|setting|location|\bsite
    answers: (?:conducted|recruited|carried out|performed) (?:in|at|from)|hospital|universit|cent(?:re|er)s?\b
    sections: [abstract, method]
  - asks: dataset|data set|data source|corpus|benchmark
    answers: data ?sets?\b|corpus|benchmark|database|data (?:from|were)
    sections: [abstract, method, experiment]
  - asks: adverse|side.effect|safety|harm
    answers: adverse|side.effect|tolerat|complication|safety
    sections: [result, abstract]
