import pytest

from kitgen.render.prose import markdown


def test_angle_brackets_stay_text():
    assert markdown("Lt. <Ghost> *won* R&D") == "<p>Lt. &lt;Ghost&gt; <em>won</em> R&amp;D</p>"
    assert markdown("<script>x</script>") == "<p>&lt;script&gt;x&lt;/script&gt;</p>"


@pytest.mark.parametrize("text", ["[a](javascript:x)", "[a](../notes.txt)", "![a](map.png)"])
def test_prose_cannot_point_at_a_script_or_a_file(text):
    assert "href" not in markdown(text)
    assert "src" not in markdown(text)


def test_headings_stay_under_the_pages_own():
    assert markdown("# Orders") == "<h3>Orders</h3>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<div>\n*a*\n</div>", "<p>&lt;div&gt;<em>a</em>&lt;/div&gt;</p>"),
        ("<h1>a</h1> <!-- b -->", "<p>&lt;h1&gt;a&lt;/h1&gt; &lt;!-- b --&gt;</p>"),
        ("Aims:\n- hold\n- live", "<p>Aims:</p><ul><li>hold</li><li>live</li></ul>"),
        ("Aims:\n1) hold\n2) live", "<p>Aims:</p><ol><li>hold</li><li>live</li></ol>"),
        ("- a\n  - b\n- c", "<ul><li>a<ul><li>b</li></ul></li><li>c</li></ul>"),
        ("3. a\n   - b", '<ol start="3"><li>a<ul><li>b</li></ul></li></ol>'),
        ("- a\n\n  b", "<ul><li><p>a</p><p>b</p></li></ul>"),
        ("> Aims:\n> - a", "<blockquote><p>Aims:</p><ul><li>a</li></ul></blockquote>"),
        ("#1 fell first.", "<p>#1 fell first.</p>"),
        ("3025. A bad year.", "<p>3025. A bad year.</p>"),
        ("a\\\nb", "<p>a<br>b</p>"),
        ("```\n- <b>\n```", "<pre><code>- &lt;b&gt;</code></pre>"),
        (
            "Pay:\n| a |\n|--:|\n| 1 |\n# End",
            '<p>Pay:</p><table><thead><tr><th align="right">a</th></tr></thead>'
            '<tbody><tr><td align="right">1</td></tr></tbody></table><h3>End</h3>',
        ),
    ],
)
def test_markdown_prints_as_people_type_it(text, html):
    assert str(markdown(text)).replace("\n", "") == html
