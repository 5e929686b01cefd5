import subprocess

from host_sim.deploy.build.modules import compile_module
from host_sim.deploy.build.names import with_all_names


def test_one_module_teaches_micropython_the_names_of_all_and_runs_as_before(micropython, tmp_path):
    texts = {f"m{n}": "\n".join(f"name_{n}_{k} = 0" for k in range(100)) for n in (1, 2)}
    others = {f"{name}.mpy": compile_module(f"{name}.py", text) for name, text in texts.items()}
    plain = compile_module("names.py", "ANSWER = 42")
    script = "import micropython, names; print(names.ANSWER); micropython.qstr_info(1)"
    told = []
    for module in (plain, with_all_names(plain, "/prl", others)):
        (tmp_path / "names.mpy").write_bytes(module)
        told.append(subprocess.check_output([micropython, "-c", script], cwd=tmp_path, text=True))
    assert all(text.startswith("42\n") for text in told)
    assert [text.count("Q(name_") for text in told] == [0, 200]


def test_an_import_or_a_letter_of_a_text_makes_no_further_name(micropython, tmp_path):
    path = "outer/inner/leaf.mpy"
    leaf = compile_module("outer/inner/leaf.py", "LETTERS = [letter for letter in 'Zażółć to, Q!' * 2]")
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_bytes(leaf)
    script = f"import sys, micropython; sys.path[:] = [{str(tmp_path)!r}]; import names\n"
    script += "micropython.qstr_info(); import outer.inner.leaf; micropython.qstr_info()"
    plain, grown = compile_module("names.py", ""), []
    for module in (plain, with_all_names(plain, str(tmp_path), {path: leaf})):
        (tmp_path / "names.mpy").write_bytes(module)
        before, after = subprocess.check_output([micropython, "-c", script], text=True).splitlines()
        grown.append(before != after)
    assert grown == [True, False]
