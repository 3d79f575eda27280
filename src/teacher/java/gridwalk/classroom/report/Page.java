package gridwalk.classroom.report;

import static gridwalk.view.internal.paint.Html.escape;

import gridwalk.classroom.marking.MarkdownHtml;

/** The frame of the pages that grading writes. */
final class Page {
    private Page() {}

    /** A verdict's HTML comes from the student's code, so the Content Security Policy bars its scripts and fetches. */
    static String of(String title, String html) {
        boolean hasFormulas = html.contains(MarkdownHtml.FORMULA);
        return """
                <!DOCTYPE html>
                <html lang="en">
                <meta charset="utf-8">
                <meta http-equiv="Content-Security-Policy"
                      content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'%3$s">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s</title>
                <style>
                  body { font: 16px/1.4 system-ui, sans-serif; max-width: 900px; margin: 2em auto; padding: 0 1em }
                  h3, h4 { margin: 1.2em 0 0.3em }
                  pre { white-space: pre-wrap; overflow-wrap: anywhere }
                  .code { background: #f4f4f4; padding: 8px 12px }
                  .error { border-left: 6px solid #d7301f; padding: 2px 12px }
                  .comment { border-left: 6px solid #1e88e5; padding: 2px 12px; font: inherit }
                  .question { color: #444; border-left: 6px solid #ccc; padding: 2px 12px }
                  .answer { background: #f4f4f4; padding: 2px 12px; margin-top: 8px }
                  .markdown { overflow-x: auto }
                  .markdown img { max-width: 100%% }
                  .markdown table { border-collapse: collapse }
                  .markdown th, .markdown td { border: 1px solid #bbb; padding: 2px 8px }
                  .displayed { display: block }
                  .tally { border-collapse: collapse }
                  .tally th, .tally td { padding: 2px 16px 2px 0; text-align: left; vertical-align: top }
                  .bar { display: inline-block; height: 0.8em; margin-right: 6px; background: #1e88e5 }
                </style>
                <h1>%1$s</h1>
                %2$s
                </html>
                """.formatted(
                        escape(title), hasFormulas ? html + Formulas.HTML : html, hasFormulas ? Formulas.POLICY : "");
    }

    static String heading(int level, String text) {
        return "\n<h" + level + ">" + escape(text) + "</h" + level + ">\n";
    }
}
