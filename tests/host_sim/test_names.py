import subprocess

from host_sim.build.modules import compile_module
from host_sim.build.names import with_all_names


def test_one_module_teaches_micropython_the_names_of_all_and_runs_as_before(micropython, tmp_path):
    others = [compile_module(f"m{n}.py", "\n".join(f"name_{n}_{k} = 0" for k in range(100))) for n in (1, 2)]
    plain = compile_module("names.py", "ANSWER = 42")
    script = "import micropython, names; print(names.ANSWER); micropython.qstr_info(1)"
    told = []
    for module in (plain, with_all_names(plain, others)):
        (tmp_path / "names.mpy").write_bytes(module)
        told.append(subprocess.check_output([micropython, "-c", script], cwd=tmp_path, text=True))
    assert all(text.startswith("42\n") for text in told)
    assert [text.count("Q(name_") for text in told] == [0, 200]
