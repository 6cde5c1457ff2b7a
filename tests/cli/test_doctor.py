from tests.cli.running import contents, sql


def test_before_the_first_start_only_the_token_is_wanting_and_nothing_is_made(home, run):
    code, output = run("doctor")
    assert (code, list(home.iterdir())) == (1, [])
    assert "Reset Token" in output
    assert "One thing to fix" in output


def test_unreadable_games_are_named_and_not_quoted(home, live, run):
    sql(live, "UPDATE games SET snapshot = substr(snapshot, 1, 900) WHERE id IN (2, 4)")
    before = contents(home)
    assert "cannot be read: 2, 4." in run("doctor")[1]
    assert contents(home) == before


def test_a_misspelt_setting_and_a_bad_folder_are_both_reported(home, run):
    (home / ".env").write_text("CANASTA_DTA=x\nCANASTA_DATA=.env/data")
    output = run("doctor")[1]
    assert "no such setting as CANASTA_DTA" in output
    assert "Cannot use the data folder" in output


def test_the_contact_is_shown_and_its_absence_is_no_fault(home, run):
    output = run("doctor")[1]
    assert "note CANASTA_CONTACT is not set" in output
    assert "One thing to fix" in output
    (home / ".env").write_text("CANASTA_CONTACT=ann@example.org")
    assert "report problems to: ann@example.org" in run("doctor")[1]
