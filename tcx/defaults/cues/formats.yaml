# What a channel's format says about an entry before its words are read. A format that is not
# named here takes `default`.
#
#   trust      stands in for the catalog's trust_level when that is missing
#   maturity   the stage assumed when the entry's words name none
#   primary    the channel publishes its own work or acts, and does not report on others'
#   scholarly  its entries are research: they count as D1, and never as market or policy news

default: {noun: channel, trust: 0.6}
news: {noun: news outlet, trust: 0.65}
niche: {noun: trade outlet, trust: 0.6}
paper: {noun: research source, trust: 0.6, maturity: studied, primary: true, scholarly: true}
conf: {noun: conference source, trust: 0.6, maturity: studied, primary: true, scholarly: true}
patent: {noun: patent source, trust: 0.75, maturity: proposed, primary: true, scholarly: true}
nature: {noun: science outlet, trust: 0.65, maturity: studied}
oss: {noun: developer source, trust: 0.55}
std: {noun: standards body, trust: 0.85, primary: true}
gov: {noun: government source, trust: 0.8, primary: true}
vc: {noun: business outlet, trust: 0.5}
