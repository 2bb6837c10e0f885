import gzip
import re
from decimal import Decimal
from pathlib import Path

import pytest

from kitgen.app.megamek_names.abilities import options_for
from kitgen.app.session import open_session
from kitgen.packs.atb.company.travel import fare_per_jump
from tests.cli.running import Shell
from tests.importers.megamek.installs import install

OLD = (Path(__file__).parent / "fixtures" / "old.cpnx").read_text("utf-8")


def in_the_new_layout(text):
    for old, new in {
        r"<personnel>(.*?)</personnel>": r"<humanResources>\g<0></humanResources>",
        r"<name>(Mara) (Voss)</name>": r"<givenName>\1</givenName><surname>\2</surname>",
        r"<location><currentPlanetName>(\w+).*?</location>": r"<locations><location>"
        r"<currentSystemId>\1</currentSystemId></location></locations>",
        r"<transaction>.*</transaction>": r"<transactions>\g<0></transactions>",
        r"<loan>.*</loan>": r"<loans>\g<0></loans>",
        r"(\d)</(amount|\w+Amount)>": r"\1 CSB</\2>",
        r"<category>3</category>": "<type>SALARIES</type>",
        r"<schedule>3</schedule>": "<financialTerm>ANNUALLY</financialTerm>",
        r"<missionType>2</missionType>": "<contractType>SECURITY_DUTY</contractType>",
        r"<primaryRole>1<": "<primaryRole>MEKWARRIOR<",
        r"<primaryRole>15<": "<primaryRole>MEK_TECH<",
        r"(</?)(force)(s?\b)": r"\1formation\3",
        "subforces": "subFormations",
        "nPayments": "remainingPayments",
        "payAmount": "paymentAmount",
        "/Mech<": "/Mek<",
        " 12:00:00": "",
    }.items():
        text, count = re.subn(old, new, text, flags=re.DOTALL)
        assert count, old
    return text


def imported(folder, content, flags=""):
    folder.mkdir(exist_ok=True)
    (folder / "save.cpnx").write_bytes(content.encode() if isinstance(content, str) else content)
    said = Shell(folder)(f"import mekhq {folder / 'save.cpnx'} game --seed 1 {flags}")
    return open_session(folder / "game"), said


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    session, said = imported(tmp_path_factory.mktemp("old"), OLD)
    return session, session.campaign.companies["ash-iron"], said.stdout


def test_people_have_tabletop_skills_and_a_crew_is_one_record(old):
    _, company, said = old
    mara, crew = company.leader, company.people["noor-hale"]
    assert (mara.name, mara.callsign, mara.external_id) == ("Mara Voss", "Dash", "p-mara")
    assert (mara.skills, mara.tactics, mara.edge, mara.rank) == ((8 - 4 - 1, 8 - 4), 2, 2, 3)
    assert (mara.hits, mara.xp, mara.kills, mara.born) == (2, 7, 2, 2990)
    assert mara.abilities == ["Dodge", "Single Weapon Specialist (PPC)"]
    assert (crew.skills, crew.crew, crew.kills) == ((7 - 4, 8 - 2), 2, 1)
    assert crew.crewmates == {"p-kenji": "Kenji Lund"}
    assert company.people["oda-pike"].skill == "veteran"
    assert company.people["lea-brandt"].function == "human-resources"
    assert [(dead.name, str(dead.died)) for dead in company.fallen] == [
        ("Tomas Reed", "3025-02-10")
    ]
    assert len(company.people) == 5
    assert "(retired): Una Frost." in said
    assert "(prisoner): Vic Sato." in said


def test_units_keep_their_damage_crews_and_lances_even_in_mothballs(old):
    _, company, said = old
    griffin, scrap, tank, foot = (
        next(unit for unit in company.units.values() if unit.external_id == f"u-{key}")
        for key in ("griffin", "scrap", "tank", "foot")
    )
    assert (griffin.state, griffin.lance) == ("crippled", "hammer")
    assert griffin.quirks == ["easy-to-maintain"]
    assert (scrap.mothballed, scrap.lance, scrap.pilot) == (True, "hammer", "ivo-rask")
    assert (scrap.tons, scrap.walk, scrap.condition) == (45, 270 // 45, "B")
    assert (tank.name, tank.tons) == ("Vedette Medium Tank (Standard)", 50)
    assert (tank.state, foot.state, foot.kind) == ("undamaged", "undamaged", "infantry")
    assert company.lances["hammer"].part_of == "First Company"
    ship = company.holdings.ships["kettle"]
    assert (ship.mech_bays, ship.crewmates) == (12, {"p-sam": "Sam Okoro"})
    assert re.search("Estimated: battle value and price.*Scrapheap SCR-1", said)


def test_the_ledger_fills_past_months_and_a_loan_owes_its_present_value(old):
    session, company, _ = old
    closing = [session.history.month(m).closing[company.id] for m in session.history.months()]
    assert closing == [3_000_000, 3_000_000, Decimal("2998799.50")]
    assert session.campaign.cash(company) == Decimal("3176924.50")
    loan = company.holdings.loans["loan-1"]
    # 1,210,000 / 1.1 + 1,210,000 / 1.21
    assert (loan.balance, loan.quarters, loan.interest) == (2_100_000, 8, 10)


def test_contracts_keep_their_pay_and_score(old):
    session, company, said = old
    contract = session.campaign.running_contract(company)
    assert (contract.mission, contract.employer.id) == ("security-duty", "federated-suns")
    assert (contract.clauses.command, contract.clauses.salvage) == ("liaison", 40)
    assert (contract.reported_enemy.skill, contract.reported_enemy.quality) == ("veteran", "B")
    assert (contract.score, contract.secret.morale) == (1 + 1 - 1, "low")
    unpaid = [(str(p.due), p.amount) for p in contract.pay.schedule if not p.paid]
    assert unpaid == [("3025-05-01", 178_125), ("3025-06-01", 178_125)]  # (950,000 - 237,500) / 4
    first = session.history.month("3025-01").contracts["mekhq-1"]
    assert (first.verdict, first.mission, first.enemy.kind) == ("success", "recon-raid", "clan")
    assert [past.employer for past in company.record] == ["lyran-commonwealth"]
    assert "mekhq-2" in session.history.month("3025-03").contracts
    assert "Skipped: battles still to be fought: Ridge." in said


def test_a_second_role_has_its_own_level_or_is_named_as_skipped(tmp_path):
    def skill(name, level):
        return f"<skill><type>{name}</type><level>{level}</level></skill>"

    text = OLD
    for name, role, skills in (
        ("Mara Voss", "15", skill("Tech/Mech", 4)),
        ("Oda Pike", "MECHWARRIOR", skill("Gunnery/Mech", 6) + skill("Piloting/Mech", 5)),  # 2/3
        ("Ivo Rask", "DOCTOR", ""),
        ("Lea Brandt", "ADMINISTRATOR_COMMAND", ""),
        ("Kenji Lund", "MECHANIC", ""),
        ("Noor Hale", "0", ""),
    ):
        tag = f"<name>{name}</name>"
        text = text.replace(tag, f"{tag}<secondaryRole>{role}</secondaryRole>{skills}")
    session, said = imported(tmp_path, text)
    people = session.campaign.companies["ash-iron"].people
    assert {k: (p.second_role, p.second_skill) for k, p in people.items() if p.second_role} == {
        "mara-voss": ("tech", "veteran"),
        "oda-pike": ("mechwarrior", "elite"),
        "ivo-rask": ("doctor", "regular"),
    }
    assert "has no place for: Kenji Lund and Lea Brandt." in said.stdout
    assert "a skill that the save lacks: Ivo Rask." in said.stdout


def test_a_fare_that_mekhq_charged_is_in_the_contracts_profit(tmp_path):
    fare = "<amount>-900000</amount><description>Journey to Helm</description><category>9<"
    text = OLD.replace("<amount>-1200.5</amount><description>Wages</description><category>3<", fare)
    route = "<jumpPath><p>Summer</p><p>Helm</p></jumpPath></location>"
    text = text.replace("</location>\n<kills>", f"{route}<kills>")
    session, _ = imported(tmp_path, text.replace("<planetName>Galatea", "<planetName>Helm"))
    back = 2 * fare_per_jump(session.rules, session.campaign.companies["ash-iron"])
    both_ways = 4 * session.campaign.contracts["mekhq-2"].pay.fare
    assert abs(both_ways - (900_000 + back)) <= Decimal("0.02")


def test_a_purchase_comes_under_kitgens_own_heading(tmp_path):
    session, _ = imported(tmp_path, OLD.replace("<category>3<", "<category>UNIT_PURCHASE<"))
    assert [e.category for e in session.history.month("3025-03").ledger.entries] == ["purchases"]


def test_a_house_unit_with_no_ledger_is_told_what_to_do(tmp_path):
    text = re.sub("<transaction>.*</transaction>", "", OLD).replace(">MERC<", ">LA<")
    _, said = imported(tmp_path, text)
    assert "Its faction is still Lyran Commonwealth." in said.stdout
    assert "'kitgen ledger add'" in said.stdout


def test_a_listed_unit_joins_mekhqs_lance_and_megamek_corrects_the_estimates(tmp_path):
    imported(tmp_path, OLD)
    (tmp_path / "new.mul").write_text(
        '<unit><entity chassis="Locust" model="LCT-1V"><Force force="Hammer|1||"/>'
        '<pilot name="Ada" gunnery="4" piloting="5" advantages="tm_swamp_beast"/></entity></unit>'
    )
    mtf = "chassis:Scrapheap\nmodel:SCR-1\nmass:45\nwalk mp:6\n"
    files = {"a.mtf": mtf, "Units.txt": "Chassis|Model|BV|Cost\nScrapheap|SCR-1|987|3000000\n"}
    kitgen = Shell(tmp_path / "game")
    kitgen(f"import force {tmp_path / 'new.mul'}")
    kitgen("unit set scrapheap-scr-1 --price 5")
    said = kitgen(f"import megamek {install(tmp_path / 'megamek', files)}")

    company = open_session(kitgen.folder).campaign.companies["ash-iron"]
    assert list(company.lances) == ["hammer"]
    assert company.people["ada"].abilities == ["Terrain Master (Swamp Beast)"]
    assert options_for(company.people["ada"].abilities) == ("tm_swamp_beast",)
    scrap = company.units["scrapheap-scr-1"]
    assert (scrap.bv, scrap.price, scrap.estimated) == (987, 5, [])
    assert "replace our estimates for Scrapheap SCR-1." in said.stdout


def test_its_roster_goes_out_and_comes_back_to_the_same_lances(tmp_path):
    imported(tmp_path, OLD)
    kitgen = Shell(tmp_path / "game")
    kitgen(f"export roster --out {tmp_path / 'roster.csv'}")
    (tmp_path / "more.csv").write_text("name,unit,lance\nAda,Locust LCT-1V,Hammer\n")
    for sheet in ("roster.csv", "more.csv"):
        kitgen(f"import roster {tmp_path / sheet}")
    assert list(open_session(kitgen.folder).campaign.companies["ash-iron"].lances) == ["hammer"]


def test_the_new_layout_gzipped_gives_the_same_campaign(old, tmp_path):
    session, _ = imported(tmp_path, gzip.compress(in_the_new_layout(OLD).encode()))
    assert session.campaign == old[0].campaign


def test_it_prints_old_papers_and_plays_on_without_paying_the_first_twice(tmp_path):
    imported(tmp_path, OLD)
    kitgen = Shell(tmp_path / "game")
    for words, expected in {
        "ledger --month 3025-03": "2,998,799.50",
        "dossier mekhq-1": "Mallory",
        "toe": "First Company",
    }.items():
        kitgen(f"print {words} --format html --out {tmp_path / 'page.html'}")
        assert expected in (tmp_path / "page.html").read_text("utf-8")
    kitgen("advance --auto --months 3")
    kitgen("check")
    april = open_session(kitgen.folder).history.month("3025-04").ledger.entries
    assert "salaries" not in [entry.category for entry in april]


LAUGHS = '<!DOCTYPE campaign [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><campaign>&b;</campaign>'
REFUSED = {
    "is empty": b"",
    "is not a MekHQ save": b"name,role\n",
    "It is a MegaMek unit list": b"<unit/>",
    "cut short": OLD[:3000].encode(),
    "is cut short": gzip.compress(OLD.encode())[:900],
    "XML entities": LAUGHS.encode(),
    "declare XML entities": LAUGHS.encode("utf-16"),
    "unpacks to over": gzip.compress(b" " * 2**20) * 2000,
    "0.60.1, a newer version": OLD.replace("0.43.3", "0.60.1").encode(),
    "people cannot be found": OLD.replace("personnel>", "folk>").encode(),
    "Ledger entry 2 cannot be read. '-1200,5'": OLD.replace("1200.5", "1200,5").encode(),
    "Person 1 cannot be read. 'many'": OLD.replace("<xp>7", "<xp>many").encode(),
    "needs a date": OLD.replace("3025-04-01 12", "2025-04-01 12").encode(),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_named_and_leaves_nothing(tmp_path, cause):
    (tmp_path / "save.cpnx").write_bytes(REFUSED[cause])
    assert cause in Shell(tmp_path).refused(f"import mekhq {tmp_path / 'save.cpnx'} game")
    assert not (tmp_path / "game").exists()


def test_a_newer_save_can_be_tried(tmp_path):
    _, said = imported(tmp_path, OLD.replace("0.43.3", "0.60.1"), "--allow-newer")
    assert "0.60.1 is newer than kitgen knows" in said.stderr


def test_implants_awards_and_custom_designs_are_kept_or_named(tmp_path):
    honours = "<implants>vdni</implants><awards><award><name>Valor</name></award></awards>"
    mtf = "chassis:Scrapheap\nmodel:SCR-1\ntechbase:Clan\nmass:45\nwalk mp:6\njump mp:4"
    extra = f"<custom><name>Scrapheap SCR-1</name><mtf><![CDATA[{mtf}]]></mtf></custom>"
    save = re.sub("<name>(Mara Voss|Kenji Lund|Sam Okoro)</name>", rf"\g<0>{honours}", OLD)
    save = save.replace("<kills>", f"{extra}<shoppingList><part/></shoppingList><kills>")
    session, said = imported(tmp_path, save)

    company = session.campaign.companies["ash-iron"]
    assert "Implants: vdni.\n\nAwards: Valor." in company.leader.notes
    assert company.people["noor-hale"].notes == "Kenji Lund. Implants: vdni. Awards: Valor."
    scrap = company.units["scrapheap-scr-1"]
    assert (scrap.jump, scrap.tech) == (4, "clan")
    for skipped in ("custom designs: Scrapheap SCR-1", "awards of: Sam Okoro", "shopping list"):
        assert re.search(f"Skipped: .*{skipped}", said.stdout)


@pytest.mark.parametrize(
    ("edits", "commander", "reason"),
    [
        ({}, "Mara Voss", "the warrior of highest rank"),
        ({"<rank>34</rank>": ""}, "Mara Voss", "the best command skills"),
        (
            {"<rank>34</rank>": "", ">Tactics<": ">Art<", "<level>3<": "<level>6<"},
            "Ivo Rask",
            "the best warrior",
        ),
    ],
)
def test_an_unmarked_commander_is_chosen_with_the_true_reason(tmp_path, edits, commander, reason):
    save = OLD.replace("<commander>true</commander>", "")
    for old, new in edits.items():
        save = save.replace(old, new)
    session, said = imported(tmp_path, save)
    assert session.campaign.companies["ash-iron"].leader.name == commander
    assert re.search(f"It is {commander}, .*{reason}", said.stdout)
