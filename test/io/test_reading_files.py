"""PLY, PCD and NumPy files read the same however they were saved, or are refused in one line."""

import io
import random
import struct
import zipfile

import lzf
import numpy as np
import pytest

from paris3d_ros.errors import CloudError, LimitError
from paris3d_ros.io.files import read_cloud

pytestmark = pytest.mark.filterwarnings("error")

XYZ = np.array([[0.5, 1, 2], [np.nan] * 3, [-3, 0.25, 5], [6, 7, 8]], np.float32)
RGB = np.array([[100, 16, 16], [0, 0, 0], [1, 2, 3], [127, 255, 0]], np.uint8)
PACKED = (RGB @ [1 << 16, 1 << 8, 1]).astype("<u4")
ARGB = PACKED | 0xFF000000
RECORDS = np.column_stack([XYZ.view("<u4"), ARGB])


def text(*columns):
    return "".join(" ".join(map(str, row)) + "\n" for row in zip(*columns, strict=True)).encode()


def pcd(body, data="ascii", **changes):
    header = {
        "VERSION": "0.7",
        "FIELDS": "x y z rgb",
        "SIZE": "4 4 4 4",
        "TYPE": "F F F F",
        "COUNT": "1 1 1 1",
        "WIDTH": 4,
        "HEIGHT": 1,
        "VIEWPOINT": "0 0 0 1 0 0 0",
        "POINTS": 4,
    } | changes
    lines = [f"{key} {value}\n" for key, value in header.items() if value is not None]
    return f"# a comment\n{''.join(lines)}DATA {data}\n".encode() + body


def compressed(data):
    packed = lzf.compress(data, 2 * len(data))
    return struct.pack("<II", len(packed), len(data)) + packed


def ply(body, encoding="ascii", colour="uchar", count=4, before="", within="", after=""):
    return (
        f"ply\nformat {encoding} 1.0\ncomment caf\xe9\n{before}element vertex {count}\n"
        f"property float x\nproperty float y\nproperty float z\n{within}"
        + "".join(f"property {colour} {name}\n" for name in ("red", "green", "blue"))
        + f"{after}end_header\n"
    ).encode("latin-1") + body


def ply_records(order, between=b""):
    return b"".join(
        struct.pack(f"{order}3f", *point) + between + colour.tobytes()
        for point, colour in zip(XYZ, RGB, strict=True)
    )


def npz(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


PCD_TEXT, PLY_TEXT = text(*XYZ.T, ARGB), text(*XYZ.T, *RGB.T)
FACE = "element face 1\nproperty list uchar int vertex_indices\n"
LIST = "property list uchar uchar _\n"
PADDED = {"FIELDS": "x y z _ rgb", "SIZE": "4 4 4 1 4", "TYPE": "F F F U F", "COUNT": "1 1 1 4 1"}
OLD = dict.fromkeys(["VERSION", "FIELDS", "SIZE", "TYPE", "COUNT", "WIDTH", "HEIGHT", "VIEWPOINT"])
BINARY_HEADER = pcd(b"", "binary")

GOOD = {
    "integer-in-float.pcd": pcd(PCD_TEXT),
    "unsigned.pcd": pcd(PCD_TEXT, TYPE="F F F U"),
    "signed.pcd": pcd(text(*XYZ.T, ARGB.view("i4")), TYPE="F F F I"),
    "float.pcd": pcd(text(*XYZ.T, PACKED.view("f4"))),
    "float-with-alpha.pcd": pcd(text(*XYZ.T, ARGB.view("f4"))),
    "windows.PCD": b"\xef\xbb\xbf" + pcd(PCD_TEXT + b"\n").replace(b"\n", b"\r\n"),
    "tabs.pcd": pcd(PCD_TEXT.replace(b" ", b"\t").rstrip()),
    "oldest.pcd": pcd(PCD_TEXT, **OLD, COLUMNS="x y z rgb"),
    "binary.pcd": BINARY_HEADER + RECORDS.tobytes(),
    "page-after.pcd": BINARY_HEADER + RECORDS.tobytes() + bytes(4096 - len(BINARY_HEADER)),
    "page-before.pcd": BINARY_HEADER.ljust(4096, b"\0") + RECORDS.tobytes(),
    "padded.pcd": pcd(np.insert(RECORDS, 3, 77, axis=1).tobytes(), "binary", **PADDED),
    "compressed.pcd": pcd(compressed(RECORDS.T.tobytes()), "binary_compressed"),
    "compressed-padded.pcd": pcd(compressed(RECORDS.T.tobytes()), "binary_compressed", **PADDED),
    "ascii.ply": ply(PLY_TEXT),
    "windows.ply": ply(PLY_TEXT).replace(b"\n", b"\r\n"),
    "float-colours.ply": ply(text(*XYZ.T, *RGB.T / 255), colour="float32"),
    "16-bit.ply": ply(text(*XYZ.T, *RGB.T.astype(int) * 257), colour="ushort"),
    "mesh.ply": ply(PLY_TEXT + b"3 0 2 3\n", after=FACE),
    "faces-first.ply": ply(b"3 0 2 3\n" + PLY_TEXT, before=FACE),
    "list.ply": ply(text(*XYZ.T, ["2 9 9"] * 4, *RGB.T), within=LIST),
    "little.ply": ply(ply_records("<"), "binary_little_endian"),
    "big.ply": ply(ply_records(">"), "binary_big_endian"),
    "binary-list.ply": ply(ply_records("<", b"\2\t\t"), "binary_little_endian", within=LIST),
    "plain.npz": npz(xyz=XYZ, rgb=RGB),
    "grid.npz": npz(xyz=XYZ.reshape(2, 2, 3), rgb=RGB.reshape(2, 2, 3) / 255),
    "with-objects.npz": npz(xyz=XYZ, rgb=RGB, notes=np.array([{}] * 4)),
}

BAD = {
    "empty.pcd": (b"", "is empty"),
    "page.pcd": (b"<html>\n", "not a PCD"),
    "page.ply": (b"<html>\n", "not a PLY"),
    "cloud.las": (b"LASF", "unknown format"),
    "header.ply": (ply(b"")[:-11], "header is cut short"),
    "none.ply": (ply(b"", count=0), "no points"),
    "none.pcd": (pcd(b"", WIDTH=0, POINTS=0), "no points"),
    "none.npz": (npz(xyz=XYZ[:0]), "no points"),
    "invalid.pcd": (pcd(b"nan 0 inf 0\n" * 4), "no valid point"),
    "no-z.pcd": (pcd(PCD_TEXT, FIELDS="x y depth rgb"), "no z field"),
    "grid.pcd": (pcd(PCD_TEXT, HEIGHT=2), "does not make POINTS"),
    "short.pcd": (pcd(PCD_TEXT, WIDTH=5, POINTS=5), "cut short"),
    "long.pcd": (pcd(PCD_TEXT, WIDTH=3, POINTS=3), "more data"),
    "long.ply": (ply(ply_records("<"), "binary_little_endian", count=3), "more data"),
    "short.ply": (ply(ply_records("<"), "binary_little_endian", count=19_000_000), "cut short"),
    "short-binary.pcd": (GOOD["binary.pcd"][:-1], "cut short"),
    "lzf.pcd": (pcd(struct.pack("<II", 2, 64) + b"\xff\xff", "binary_compressed"), "damaged"),
    "commas.pcd": (pcd(PCD_TEXT.replace(b".", b",")), "0,5"),
    "narrow.ply": (ply(text(*XYZ.T)), "3 values, but the header lists 6"),
    "fractions.ply": (ply(text(*XYZ.T, *RGB.T / 255)), "'red' is declared uint8"),
    "pickled.npz": (npz(xyz=XYZ.astype(object)), "not text or objects"),
    "unnamed.npz": (npz(points=XYZ), "the arrays are: points"),
    "unequal.npz": (npz(xyz=XYZ, rgb=RGB[:3]), r"'rgb'.*\(4, 3\)"),
}


@pytest.fixture
def read(tmp_path):
    def save_and_read(name, content):
        (tmp_path / name).write_bytes(content)
        return read_cloud(tmp_path / name)

    return save_and_read


@pytest.mark.parametrize("name", GOOD)
def test_every_way_of_saving_gives_the_same_cloud(read, name):
    cloud = read(name, GOOD[name])
    assert (cloud.xyz.dtype, cloud.fields) == (np.float32, {})
    np.testing.assert_array_equal(cloud.xyz, XYZ)
    np.testing.assert_array_equal(cloud.rgb, RGB)


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_by_name_and_cause(read, name):
    content, cause = BAD[name]
    with pytest.raises(CloudError, match=f"{name}: .*{cause}"):
        read(name, content)


def test_a_missing_file_is_refused_by_name(tmp_path):
    with pytest.raises(CloudError, match=r"gone\.ply: .*No such file"):
        read_cloud(tmp_path / "gone.ply")


def test_a_header_past_the_limit_is_refused_before_any_point_is_read(read):
    header, archive = io.BytesIO(), io.BytesIO()
    claim = {"descr": "<f4", "fortran_order": False, "shape": (10**12, 3)}
    np.lib.format.write_array_header_1_0(header, claim)
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("xyz.npy", header.getvalue())
    for name, content in {
        "huge.pcd": pcd(b"", WIDTH=10**12, POINTS=10**12),
        "huge.ply": ply(b"", count=10**12),
        "huge.npz": archive.getvalue(),
    }.items():
        with pytest.raises(LimitError, match=name):
            read(name, content)


@pytest.mark.parametrize(
    ("changes", "viewpoint"),
    [
        ({}, None),
        ({"WIDTH": 2, "HEIGHT": 2}, [0, 0, 0]),
        ({"WIDTH": 2, "HEIGHT": 2, "VIEWPOINT": None}, None),
        ({"VIEWPOINT": "0 0 0 0 1 0 0"}, [0, 0, 0]),
        ({"VIEWPOINT": "1 2 3 1 0 0 0"}, [1, 2, 3]),
    ],
)
def test_the_default_viewpoint_counts_only_for_an_organised_cloud(read, changes, viewpoint):
    np.testing.assert_equal(read("a.pcd", pcd(PCD_TEXT, **changes)).viewpoint, viewpoint)


def test_pcls_camera_element_gives_a_ply_its_rows_and_viewpoint(read):
    names = ("view_px", "view_py", "view_pz", "viewportx", "viewporty")
    camera = "element camera 1\n" + "".join(f"property float {name}\n" for name in names)
    cloud = read("a.ply", ply(PLY_TEXT + b"1 2 3 2 2\n", after=camera))
    assert (cloud.height, cloud.viewpoint.tolist()) == (2, [1, 2, 3])
    assert read("a.ply", ply(PLY_TEXT + b"0 0 0 4 1\n", after=camera)).viewpoint is None


def test_map_coordinates_in_text_keep_their_digits(read):
    xyz = XYZ.astype(float) / 100 + 5e6
    np.testing.assert_array_equal(read("a.ply", ply(text(*xyz.T, *RGB.T))).xyz, xyz)


@pytest.mark.parametrize("name", GOOD)
def test_a_damaged_file_gives_a_cloud_or_one_line(read, name):
    chance = random.Random(name)
    words = [b"", b"0", b"-1", b"9" * 20, b"nan", b"1e99", b"\n", b" ", b"\0", b"\xff", b"x"]
    for _ in range(30):
        content = bytearray(GOOD[name])
        start = chance.randrange(min(len(content), 600))
        content[start : start + chance.choice([0, 1, 1, 4, 9999])] = chance.choice(words)
        try:
            cloud = read(name, content)
        except (CloudError, LimitError) as error:
            assert name in str(error) and str(error).isprintable()
            # PLY and PCD have no library to fail: each refusal is one that was written for it.
            assert name.endswith(".npz") or "cannot be read" not in str(error)
        else:
            assert cloud.xyz.shape == (cloud.height * cloud.width, 3)
            assert cloud.rgb is None or cloud.rgb.shape == cloud.xyz.shape
