import base64
import struct
import zlib
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from sklearn.cluster import KMeans

from clustering import hub_cluster
from clusterlab.labs.satellite import story as satellite_story
from clusterlab.labs.satellite.moving import move_hubs
from clusterlab.labs.satellite.photo import MAX_MEGABYTES, Refused, read_photo
from clusterlab.labs.satellite.picture import Picture, landsat
from clusterlab.labs.satellite.run import cluster_pixels
from clusterlab.labs.satellite.scene import run_part
from clusterlab.live.message import File
from tests.visiting import Visitor


def saved(image, kind="png", **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def noise(levels, side=30):
    values = np.random.default_rng(1).integers(0, levels, (side, side, 3), dtype=np.uint8)
    return Picture(values, ("red", "green", "blue"), (0, 1, 2))


def claiming(width, height):
    """A PNG whose header gives this size, although it holds one pixel."""
    file = saved(Image.new("L", (1, 1)))
    header = b"IHDR" + struct.pack(">II", width, height) + file[24:29]
    return file[:12] + header + struct.pack(">I", zlib.crc32(header)) + file[33:]


def test_r_stops_at_ten_hubs_on_the_landsat_scene():
    run = cluster_pixels(landsat())
    assert (run.stop, len(run.hubs)) == (10, 256)
    assert np.array_equal(run.labels(10), hub_cluster(run.picture.table).labels)
    saving = satellite_story.saving(run, 10)
    assert (saving.before, saving.after) == (352 * 349 * 6, 352 * 349 // 2 + 60)
    assert saving.headline == "12 times smaller"


@pytest.mark.parametrize("hubs", [2, 3, 17, 100, 256])
def test_one_run_on_the_colours_matches_the_engine_on_all_pixels_ties_included(hubs):
    picture = noise(levels=8)
    run, expected = cluster_pixels(picture), hub_cluster(picture.table, n_hubs=hubs)
    assert tuple(run.hubs[:hubs]) == expected.hubs
    assert np.array_equal(run.labels(hubs), expected.labels)
    members = [picture.table[expected.labels == k + 1] for k in range(hubs)]
    means, level = np.array([rows.mean(axis=0) for rows in members]), run.levels[hubs - 1]
    assert level.sizes.tolist() == [len(rows) for rows in members]
    assert level.means == pytest.approx(means)
    errors = picture.table - means[expected.labels - 1]
    assert level.error == pytest.approx(np.sqrt((errors**2).mean()))


def test_the_hubs_end_when_the_colours_run_out():
    run = cluster_pixels(noise(levels=2))
    assert "only 8 colours" in satellite_story.about_stop(run)
    assert satellite_story.about_map(run.levels[7].sizes, run.levels[7].error).endswith(
        "nothing is lost."
    )


def test_a_single_pixel_is_one_cluster_and_no_smaller():
    run = cluster_pixels(read_photo(saved(Image.new("RGB", (1, 1), "red")))[0])
    assert (run.labels(1).tolist(), run.stop) == ([1], None)
    assert satellite_story.saving(run, 1).headline == "No smaller"
    assert b"only one colour" in run_part(run, "dot").text


@pytest.mark.parametrize(
    ("image", "kind", "pixel"),
    [
        (Image.new("L", (4, 4), 90), "jpeg", [90]),
        (Image.new("1", (4, 4), 1), "png", [255]),
        (Image.new("I;16", (4, 4), 0x8000), "png", [128]),
        (Image.new("CMYK", (4, 4), (0, 255, 255, 0)), "jpeg", [255, 0, 0]),
        (Image.new("RGBA", (4, 4), (255, 0, 0, 128)), "png", [255, 127, 127]),
        (Image.new("LA", (4, 4), (0, 0)), "png", [255]),
        (Image.new("RGB", (4, 4), (10, 200, 90)), "webp", [10, 200, 90]),
    ],
)
def test_every_kind_of_pixel_is_read_as_it_looks(image, kind, pixel):
    assert read_photo(saved(image, kind))[0].table[0].tolist() == pytest.approx(pixel, abs=2)


def test_an_animation_gives_its_first_frame():
    first, second = (Image.new("RGB", (4, 4), colour) for colour in ("red", "blue"))
    picture, notes = read_photo(saved(first, "gif", save_all=True, append_images=[second]))
    assert (picture.table[0].tolist(), notes) == ([255, 0, 0], ["Only its first frame is used."])


def test_a_photo_is_turned_upright_and_scaled_to_a_megapixel():
    image, exif = Image.new("L", (3200, 2000)), Image.Exif()
    image.paste(255, (0, 0, 1600, 2000))
    exif[0x0112] = 6  # the left side belongs at the top
    picture, _ = read_photo(saved(image, "jpeg", exif=exif))
    assert (picture.width, picture.height) == (790, 1264)
    assert (picture.values[0, -1, 0], picture.values[-1, 0, 0]) == (255, 0)


def test_a_thread_of_a_picture_keeps_a_pixel_of_height():
    assert read_photo(saved(Image.new("L", (80_000, 1))))[0].values.shape == (1, 4000, 1)


REFUSALS = {
    "empty": (b"", "not a JPEG"),
    "words": (b"only words", "not a JPEG"),
    "tiff": (saved(Image.new("L", (4, 4)), "tiff"), "not a JPEG"),
    "cut short": (saved(Image.fromarray(noise(256).values))[:900], "damaged"),
    "large": (claiming(6000, 5000), "6,000 × 5,000 pixels"),
    "larger": (claiming(10_000, 10_000), "The limit is"),
    "enormous": (claiming(90_000, 90_000), "too many pixels"),
}


@pytest.mark.parametrize(("content", "reason"), REFUSALS.values(), ids=REFUSALS)
def test_a_file_that_cannot_be_used_is_refused_in_words(content, reason):
    with pytest.raises(Refused, match=reason):
        read_photo(content)


def test_a_heavy_file_is_refused():
    with pytest.raises(Refused, match=f"{MAX_MEGABYTES} MB"):
        read_photo(bytes(MAX_MEGABYTES * 2**20 + 1))


def test_a_photo_is_its_owners_alone_and_outlasts_a_refusal():
    visitor = Visitor("satellite", "pixel_hubs=40&pixel_cluster=3&moved_cluster=2")
    scene = visitor.scene
    photo = saved(Image.fromarray(noise(256).values))
    visitor.ask("open_photo", files=[File("me.png", photo)])
    own = visitor.scene
    assert visitor.workspace.settings.set_ones() == {}
    assert (own["run"]["width"], len(moved_labels(visitor))) == (30, 900)
    assert Visitor("satellite").scene["run"] == scene["run"]

    visitor.ask("open_photo", files=[File("<b>.png", b"words")])
    assert "<b>.png was not used" in visitor.notices[0]
    assert visitor.scene == own
    visitor.ask("drop_photo")
    assert visitor.scene == Visitor("satellite").scene


def moved_labels(visitor):
    return zlib.decompress(base64.b64decode(visitor.scene["moved"]["labels"]))


def test_the_page_opens_with_forest_town_and_sea_apart_beside_the_released_ten_hubs():
    visitor = Visitor("satellite", "pixel_cluster=8")
    run, moved = visitor.scene["run"], visitor.scene["moved"]
    assert (visitor.scene["pixel_hubs"], run["stop"], moved["hubs"]) == (None, 10, 10)
    assert visitor.scene["pixel_cluster"] == 8
    assert len({moved_labels(visitor)[sample["pixel"]] for sample in run["samples"]}) == 3
    assert "71%" in run["about_maps"][9]
    assert "sample of 2,500 pixels" in moved["about"]


def test_another_number_of_hubs_moves_them_afresh_and_drops_that_selection():
    visitor = Visitor("satellite", "moved_cluster=2&pixel_cluster=2")
    visitor.ask("step_pixel_hubs", move="back")
    assert (visitor.scene["moved"]["hubs"], len(set(moved_labels(visitor)))) == (9, 9)
    assert (visitor.scene["moved_cluster"], visitor.scene["pixel_cluster"]) == (None, 2)


@pytest.mark.parametrize("k", [2, 4, 10, 32])
def test_the_moved_hubs_are_within_5_per_cent_of_scikit_learn(k):
    table = landsat().table[::5]
    moved = move_hubs(table, np.array(hub_cluster(table, n_hubs=k).hubs))
    means = [table[moved.labels == label].mean(axis=0) for label in range(k)]
    np.testing.assert_allclose(moved.means, means)
    assert moved.sizes.tolist() == np.bincount(moved.labels).tolist()
    assert moved.error == pytest.approx(np.sqrt(((table - moved.means[moved.labels]) ** 2).mean()))
    theirs = KMeans(k, random_state=0).fit(table.astype(float))
    assert moved.error <= 1.05 * np.sqrt(theirs.inertia_ / table.size)


@pytest.mark.parametrize(("levels", "hubs"), [(1, 1), (2, 8), (6, 216)])
def test_a_hub_for_each_colour_loses_nothing_and_needs_no_sample(levels, hubs):
    run = cluster_pixels(noise(levels, side=44))
    moved = move_hubs(run.picture.table, run.hubs)
    assert (len(run.hubs), moved.error) == (hubs, 0)
    assert satellite_story.about_moved(moved).endswith("nothing is lost.")
