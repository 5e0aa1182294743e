"""CodeMirror, the workshop's editor, with every package that it imports."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .downloads import Package, unpack

_PINS = """
@codemirror/autocomplete 6.20.4 40b9657b137284426bcd829cdee7dc78a748337de997a12b10b5c725f67aa0d0
@codemirror/commands 6.11.2 0855ce82cd6ee087588705c11bded0d63ee205d23c9cd85167d4c3d1c953cc49
@codemirror/lang-python 6.2.1 022a075ece066c3015dce4fbddd4d8b6f597679e756d50e697ec16cd3e5b59ca
@codemirror/language 6.12.4 5e49acf55fde65ce9848068f0f06478be9ec71f818e91de6eca00824e9152226
@codemirror/state 6.7.6 91d75acc955ceeaf86af9396c11cda7694fe6222aac8427fa033d89eff5ac839
@codemirror/view 6.44.5 7f7a4005433cc295d22912775b0b39004d2f09e808f3434710735be7cf57c4e0
@lezer/common 1.5.7 86538f2eddc95599553ee04b6d61eb757a144d35f97a981c945e71ba02befe2f
@lezer/highlight 1.2.5 e349eec1ff4382439c1e6286ae937e0203a8349c5192e2e133863391775ac7ff
@lezer/lr 1.4.14 9be3b175622c32d1c253317cfd37eface2e3d4e8f221e93b9c2d01a7c9fcd8cd
@lezer/python 1.1.21 dc77e3ac1c0d068f79b04be1290ae7650e74e99db4bf8affd707e9ca2d999df4
@marijn/find-cluster-break 1.0.4 5d12b770b64d46632c84fcd18e1d4c09f195ed0f5dbc71f94a41f0af333eaeae
crelt 1.0.7 3542299c0278fdc26aceb2b13d31bffbcb89d7367706bbc457130e3fd103c03e
style-mod 4.1.5 c4a44844213a141da55c51a2f81d701acdb9944465328b4a2a6b9626c6d9fc39
w3c-keyname 2.2.8 05d21484026d1f2dd842c843181e391e66d60f1d5dff292d562c3f40302dab36
"""
PACKAGES = [Package("npm", *line.split()) for line in _PINS.strip().splitlines()]

# Where it is not dist/index.js.
_ENTRIES = {
    "@marijn/find-cluster-break": "src/index.js",
    "crelt": "index.js",
    "style-mod": "src/style-mod.js",
    "w3c-keyname": "index.js",
}


def unpack_editor(work: Path) -> dict[Package, Path]:
    with ThreadPoolExecutor(4) as pool:
        return dict(zip(PACKAGES, pool.map(lambda it: unpack(it, work), PACKAGES), strict=True))


def editor_modules(folders: dict[Package, Path]) -> dict[str, str]:
    return {
        package.name: (folder / _ENTRIES.get(package.name, "dist/index.js")).read_text("utf-8")
        for package, folder in folders.items()
    }
