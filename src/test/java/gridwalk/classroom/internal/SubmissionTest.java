package gridwalk.classroom.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionTest {
    @TempDir
    Path inbox;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Student A_123_assignsubmission_file_my work.ipynb      | Student A
            studenta_123_456_homework-1 (2).ipynb                  | studenta
            studenta_LATE_123_456_hw_1_2_final.ipynb               | studenta
            Week 1_s042_attempt_2026-01-31-09-00-00_work.ipynb     | s042
            123-456 - Student A-B - Jan 31, 2026 900 AM - hw.ipynb | Student A-B
            A. Student.ipynb                                       | A. Student
            student_7.ipynb.txt                                    | student_7
            Zoe\u0308.ipynb                                        | Zoë
            """)
    void findsTheStudentInAFileName(String file, String student) {
        assertEquals(student, StudentNames.ofFile(file));
    }

    @Test
    void findsFoldersAndLooseFilesAndSkipsClutter() throws IOException {
        for (String name : List.of(
                "a/deep/one.ipynb",
                "a/two.ipynb",
                "a/notes.txt",
                "a/.ipynb_checkpoints/two-checkpoint.ipynb",
                "b_1_assignsubmission_file_/work.pdf",
                "c.d/.DS_Store",
                "e.ipynb",
                "Week_f_attempt_2026-01-31-09-00-00.txt",
                "__MACOSX/._e.ipynb")) {
            Files.createDirectories(inbox.resolve(name).getParent());
            Files.createFile(inbox.resolve(name));
        }
        assertEquals(
                List.of("a: one.ipynb", "a: two.ipynb", "b: work.pdf", "c.d: c.d", "e: e.ipynb"),
                Submission.findAll(inbox).stream()
                        .map(found -> found.student() + ": " + found.file().getFileName())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "%PDF-1.7", "[]", "null", "{\"cells\": 3}", "{\"cells\": [{\"source\": "})
    void refusesWhatIsNoNotebook(String text) {
        assertTrue(
                assertThrows(Refusal.class, () -> Notebook.parse(text)).reason().startsWith("not a notebook"));
    }

    @Test
    void readsWhatItCanOfAnOddNotebook() throws Refusal {
        Notebook notebook = Notebook.parse("""
                \uFEFF{"metadata": 7, "cells": [null, 3, {"cell_type": "code", "metadata": [], "source": ["a", {}, "b"]}]}""");
        assertEquals(List.of(new CodeCell(CodeCell.Role.ADDED, "", 0, "ab")), notebook.codeCells());
        assertEquals("", notebook.kernel());
    }
}
