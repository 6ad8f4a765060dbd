"""callsite regions."""
import mmap
import os
import re
import shlex
import subprocess

from sandbox import HERE, Sandbox

MIB_IN = {"B": 2**-20, "KiB": 2**-10, "MiB": 1, "GiB": 2**10, "TiB": 2**20}
COLUMNS = ("size", "resident", "swapped", "touched")


class Regions(Sandbox):
    def rows(self, *arguments):
        """Each row's columns in MiB, by its name."""
        output = self.callsite("regions", *map(str, arguments))
        return {
            name: dict(zip(COLUMNS, (float(number) * MIB_IN[unit] for number, unit
                                     in re.findall(r"(\S+) (\S+)", numbers))))
            for numbers, name in re.findall(r"^((?: *[\d.]+ \w*B){4})  (.*)$", output, re.M)}

    def start_program(self):
        subprocess.run([os.environ.get("TEST_CC", "gcc"), "-O1", HERE / "resident.c",
                        "-I", os.environ["STAGE_INCLUDEDIR"], *shlex.split(self.callsite("libs"))],
                       check=True)
        program = subprocess.Popen(["./a.out"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(program.communicate)
        self.assertEqual(program.stdout.readline(), b"ready\n")
        return program.pid

    def test_placements(self):
        process = self.start_program()
        rows = self.rows(process)
        heap = rows.get("heap") or rows["heap and other anonymous memory"]
        for row, filled in ((rows["cold"], 32), (heap, 16), (rows["region table"], 8)):
            self.assertTrue(filled <= row["resident"] + row["swapped"] < filled * 1.5, rows)
            self.assertGreaterEqual(row["size"], row["resident"])
        total = rows.pop("total")["resident"]
        self.assertAlmostEqual(total, sum(row["resident"] for row in rows.values()), delta=0.3)

        rows = self.rows("--window=1", process)
        self.assertLess(rows["cold"]["touched"], 1)
        self.assertGreater(rows["region table"]["touched"], 7)

    def test_mappings_of_one_name_add_up_and_the_name_stays_text(self):
        mappings = []
        for _ in range(2):
            descriptor = os.memfd_create("callsite:a b\x1b[0m")
            os.ftruncate(descriptor, 1 << 20)
            mappings.append(mmap.mmap(descriptor, 0))
            os.close(descriptor)
        mappings[0].write(bytes(1 << 20))
        row = self.rows(os.getpid())[r"region a b\x1b[0m"]
        self.assertEqual((row["size"], row["resident"] + row["swapped"]), (2, 1))

    def test_no_such_process(self):
        with subprocess.Popen(["true"]) as child:
            os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
            message = self.callsite("regions", str(child.pid), status=1)
        self.assertIn(f"process {child.pid}", message)
        self.assertIn("No such process", self.callsite("regions", "2147483647", status=1))
        for arguments in ([], ["self"], ["0"], ["--window=0", "2147483647"]):
            self.callsite("regions", *arguments, status=2)
