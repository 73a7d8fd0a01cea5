import pytest

from clusterlab.tables import read_table


@pytest.mark.parametrize("mark", [",", ";", "\t", "|"])
def test_cells_with_units_are_not_split_at_their_spaces(mark):
    text = "h,w\n160 cm,55 kg\n170 cm,60 kg\n180 cm,80 kg".replace(",", mark)
    assert read_table(text.encode()).numbers["w"].tolist() == [55, 60, 80]


def test_one_column_with_a_unit_is_one_column():
    assert read_table(b"height\n160 cm\n172 cm").numbers["height"].tolist() == [160, 172]


def test_one_line_of_numbers_is_a_list_of_points_unless_overruled():
    assert read_table(b"0, 1, 5, 6.2").numbers["x"].tolist() == [0, 1, 5, 6.2]
    assert read_table(b"0, 1, 5, 6.2", {"list": "one"}).numbers.shape == (1, 4)
