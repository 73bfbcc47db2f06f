# How each fictional outlet offers its items. Between them they use every way of discovery.
#   rss, atom, json       the catalog's address is the feed
#   rss_link, atom_link   the home page links to the feed
#   usual_path            the feed is at /feed, and nothing links to it
#   sitemap               robots.txt names a news sitemap
#   listing               there is only the home page
#   down                  every address answers 404
meridian-dispatch.example: rss_link
monsoon-post.example: atom_link
baobab-business.example: usual_path
pearl-delta-wire.example: rss
saebyeok-tech.example: rss_link
chaoxi-keji.example: rss_link
brujula-austral.example: usual_path
manarat-alghad.example: rss_link
vektor-zavtra.example: rss
wafer-and-lathe.example: rss_link
perigee-notes.example: atom_link
busbar-brief.example: rss
dropped-packet.example: json
settlement-day.example: rss_link
strait-and-cargo.example: usual_path
safra-adiante.example: rss_link
werkhalle-heute.example: rss_link
karakuri-shimpo.example: atom_link
larkfield-preprints.example: atom
rift-clinical-letters.example: rss
banyan-bench.example: rss_link
atlantic-rulebook.example: atom
cordillera-bulletin.example: listing
dhow-policy-register.example: sitemap
acacia-field-station.example: rss_link
carnets-du-vivant.example: usual_path
claim-one.example: rss_link
jade-filings.example: listing
merge-window-weekly.example: atom
forks-and-chai.example: json
draft-and-ballot.example: rss_link
pacific-interop.example: sitemap
cap-table-courier.example: rss
condor-dealflow.example: usual_path
hallway-proceedings.example: rss_link
lantern-podium.example: atom_link
savanna-expo-diary.example: down
