#include "core/base/random.h"
#include "tests/support/driver.h"
#include "tests/support/sentences.h"
#include "ui/state/links.h"
#include "ui/state/messages/messages.h"

#include <QClipboard>
#include <QJsonArray>

#include <gtest/gtest.h>

namespace miradas::test {
namespace {

const QUrl courseSite("https://example.edu/miradas/");

TEST(Links, TheSiteIsAskedForOnceAndALinkOpensItsSceneAndStep) {
    const Scene scene{.text = "¿qué & cómo? #1 <b>ñ</b>"};
    Driver teacher(scene);
    teacher.press(Qt::Key_PageDown);
    teacher.press(Qt::Key_K, Qt::ControlModifier);
    auto& field = teacher.find<QLineEdit>("site");
    QTest::keyClicks(&field, " example.edu/miradas/?lesson=why ");
    QTest::keyClick(&field, Qt::Key_Return);
    teacher.settle();
    const QString link = QApplication::clipboard()->text();
    EXPECT_TRUE(link.startsWith("https://example.edu/miradas/?scene=")) << link.toStdString();
    EXPECT_EQ(teacher.preferences.value("site"), courseSite.toString());

    Driver student({.text = firstSentence()});
    student.press(Qt::Key_V, Qt::ControlModifier);
    EXPECT_EQ(student.session.scene(), scene);
    EXPECT_EQ(student.session.view().step, teacher.session.view().step);
}

TEST(Links, ALessonGoesByItsNameUnlessItIsTheTeachersOwn) {
    LessonFile lesson = bundledLessons()[1];
    EXPECT_EQ(linkTo({{}, lesson, 2}, courseSite), "https://example.edu/miradas/?lesson=qkv&card=3");
    EXPECT_EQ(readLink("https://a.b/?lesson=QKV&card=999").card, lesson.json["cards"].toArray().size() - 1);
    lesson.json["title"] = "Mi lección";
    const QString link = linkTo({{}, lesson, 2}, courseSite);
    EXPECT_EQ(readLink(link).lesson.value().json, lesson.json);
    EXPECT_EQ(readLink(link).card, 2);
    EXPECT_LE(QUrl(link).query().size(), 2000);
}

TEST(Links, OneThatIsCutOrChangedIsRefusedOrOpensTheSame) {
    const Snapshot snapshot{{.text = sentenceOf(12)}};
    const QString link = linkTo({snapshot}, courseSite);
    Random random(1, "link");
    const qsizetype start = link.indexOf('=') + 1;
    for (qsizetype at = start; at < link.size(); ++at) {
        EXPECT_THROW(readLink(link.left(at)), WordedError);
        try {
            EXPECT_EQ(readLink(QString(link).replace(at, 1, QChar(u'a' + random.below(26)))).snapshot,
                      snapshot);
        } catch (const WordedError& failure) {
            EXPECT_TRUE(describe(failure).text.contains("dañado"));
        }
    }
    EXPECT_THROW(readLink("https://a.b/?lesson=none"), WordedError);
    for (const char* address : {"", "file:///home/ana/web", "javascript://alert(1)", "dos palabras"}) {
        EXPECT_THROW(siteAddress(address), WordedError) << address;
    }
}

} // namespace
} // namespace miradas::test
