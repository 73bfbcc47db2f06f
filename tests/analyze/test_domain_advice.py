import shlex

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tcx.analyze.domain_advice import short_domain_fix
from tcx.inputs.domain_files import _is_known
from tcx.inputs.domain_names import clean_name, known_domains
from tcx.inputs.domain_sets import resolve_domains
from tcx.model.domains import Domain

TEXT = (
    st.text(st.sampled_from("ab한 ,;、=|-\"'“”$`\\!%^&/.#{}()~") | st.characters(), max_size=12)
    .map(clean_name)
    .filter(lambda text: any(map(str.isalnum, text)))
) | st.sampled_from(["notes.txt", "$(date)", "{U+0041}", "-x", "'a'"])


def test_the_fix_keeps_the_other_domains_and_the_terms_tried():
    domains = resolve_domains("반도체,Ebola,wildfire,pets=cat|-toy").domains
    assert short_domain_fix(domains[1], domains, ["Ebola", "Bundibugyo"]) == (
        '--domains "D07,Ebola=Ebola|Bundibugyo|YOUR TERM,wildfire,pets=cat|-toy"'
    )


def test_a_lexicons_terms_are_not_repeated():
    domains = resolve_domains("해운").domains
    assert short_domain_fix(domains[0], domains, ["tanker"]) == '--domains "shipping=YOUR TERM"'


def test_the_default_set_needs_more_channels():
    domains = resolve_domains(None).domains
    assert shlex.split(short_domain_fix(domains[3], domains, []), True) == ["--all-channels"]
    fix = short_domain_fix(domains[3], domains, [], all_channels=True)
    assert fix.startswith("tcx channels add")


@settings(derandomize=True, database=None, deadline=None)
@given(TEXT, TEXT, TEXT)
def test_any_name_parses_back_and_is_inert_in_a_shell(name, term, excluded):
    # Some names stand for a shipped domain or a whole set.
    assume(not _is_known(name, known_domains()))
    bare = Domain("bare", name, keywords=(name,), is_bare=True)
    short = Domain("short", "short one", keywords=(term,), exclude=(excluded,))
    fix = short_domain_fix(short, [bare, short], [term])
    flag, value = shlex.split(fix)
    assert (flag, fix) == ("--domains", f'--domains "{value}"')
    assert not set(value) & set('"“”$`\\!%^\n')
    first, second = resolve_domains(value).domains
    assert (first.name, first.is_bare) == (name, True)
    assert (second.keywords, second.exclude) == ((term, "YOUR TERM"), (excluded,))
