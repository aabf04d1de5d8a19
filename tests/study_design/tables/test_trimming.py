from study_design.tables.reader import read_table


def test_a_cell_loses_its_outer_spaces_and_keeps_the_rest(tmp_path):
    (tmp_path / "list.csv").write_text("participant,reason\nabc  ,  Used a  script \n")
    table = read_table(tmp_path / "list.csv", ["participant", "reason"])
    assert table.columns == {"participant": ["abc"], "reason": ["Used a  script"]}
