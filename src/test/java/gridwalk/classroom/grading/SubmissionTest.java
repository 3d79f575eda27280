package gridwalk.classroom.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gridwalk.classroom.ipynb.CodeCell;
import gridwalk.classroom.ipynb.Notebook;
import gridwalk.classroom.shared.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SubmissionTest {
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
        assertEquals(List.of(new CodeCell(CodeCell.Role.ADDED, "", 0, "ab", "")), notebook.codeCells());
        assertEquals("", notebook.kernel());
    }
}
