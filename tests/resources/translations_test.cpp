#include "program_path.h"
#include "test_program.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

namespace {

struct Message {
    QString context;
    QString source;
    QString comment;
    QString translation;
};

QList<Message> messagesIn(const QString& fileName) {
    QFile file(SWAPGRID_FIXTURES "/../../resources/translations/" + fileName);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QList<Message> messages;
    QString context;
    bool isPlural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = xml.readElementText();
        else if (xml.name() == u"message")
            isPlural = xml.attributes().hasAttribute("numerus");
        else if (xml.name() == u"source")
            messages.append({context, xml.readElementText(), {}, {}});
        else if (xml.name() == u"comment")
            messages.last().comment = xml.readElementText();
        else if (xml.name() == QLatin1String(isPlural ? "numerusform" : "translation"))
            messages.last().translation = xml.readElementText();
    }
    return messages;
}

/// Placeholders, a mnemonic's mark, options, file patterns and whole key sequences, sorted.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression fixed(
        R"(%L?[\dn]|&|--[a-z-]+|\*(\.[a-z]+)?|^((Ctrl|Shift|Alt)\+)+([A-Z][a-z]*|[0-9=])$)");
    QStringList parts;
    for (const QRegularExpressionMatch& match : fixed.globalMatch(text))
        parts.append(match.captured());
    parts.sort();
    return parts;
}

/// What the real program prints when `settings` are all that it knows of the locale.
QString outputOf(const QStringList& arguments, const QStringList& settings) {
    QStringList environment = QProcess::systemEnvironment();
    environment.removeIf(
        [](const QString& entry) { return entry.startsWith(u"LANG") || entry.startsWith(u"LC_"); });
    QProcess process;
    process.setEnvironment(environment + settings);
    process.start(SWAPGRID_PROGRAM, arguments);
    process.waitForFinished();
    return QString::fromUtf8(process.readAllStandardOutput());
}

bool isBuiltWithTranslations() {
    return QDir(":/translations").exists();
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        m_chinese = messagesIn("swapgrid_zh_CN.ts");
        QVERIFY(!m_chinese.isEmpty());
    }

    void everyTranslationKeepsWhatTheProgramReliesOn() {
        for (const Message& message : std::as_const(m_chinese)) {
            QVERIFY2(fixedPartsOf(message.translation) == fixedPartsOf(message.source),
                     qPrintable(message.source));
        }
    }

    void everyTranslationIsCompiledIn() {
        if (!isBuiltWithTranslations())
            QSKIP("Built without lrelease");
        QTranslator translator;
        QVERIFY(translator.load(":/translations/swapgrid_zh_CN.qm"));
        for (const Message& message : std::as_const(m_chinese)) {
            QCOMPARE(translator.translate(qUtf8Printable(message.context),
                                          qUtf8Printable(message.source),
                                          qUtf8Printable(message.comment)),
                     message.translation);
        }
    }

    void englishHasItsPluralForms() {
        if (!isBuiltWithTranslations())
            QSKIP("Built without lrelease");
        QTranslator translator;
        QVERIFY(translator.load(":/translations/swapgrid_en.qm"));
        const QList<Message> plurals = messagesIn("swapgrid_en.ts");
        QVERIFY(!plurals.isEmpty());
        for (const Message& message : plurals) {
            const auto formFor = [&](int count) {
                return translator.translate(qUtf8Printable(message.context),
                                            qUtf8Printable(message.source),
                                            qUtf8Printable(message.comment), count);
            };
            QVERIFY2(!formFor(1).isEmpty() && !(formFor(1) + formFor(2)).contains(u"s)"),
                     qPrintable(message.source));
            QCOMPARE(formFor(1) != formFor(2), message.source.contains(u"s)"));
        }
    }

    void theProgramSpeaksTheFirstLanguageThatItKnows_data() {
        QTest::addColumn<QString>("heading");
        QTest::newRow("LANG=zh_CN.UTF-8") << "用法：";
        QTest::newRow("LANG=zh_SG.UTF-8") << "用法：";
        QTest::newRow("LANG=en_US.UTF-8 LANGUAGE=zh_CN") << "用法：";
        QTest::newRow("LANG=de_DE.UTF-8 LANGUAGE=de:zh_CN:en") << "用法：";
        QTest::newRow("LANG=en_GB.UTF-8 LANGUAGE=en_GB:zh_CN") << "Usage:";
        QTest::newRow("LANG=de_DE.UTF-8") << "Usage:";
        QTest::newRow("LANG=C") << "Usage:";
    }

    void theProgramSpeaksTheFirstLanguageThatItKnows() {
        if (!isBuiltWithTranslations())
            QSKIP("Built without lrelease");
        QFETCH(QString, heading);
        const QString help = outputOf({"--help"}, QString(QTest::currentDataTag()).split(u' '));
        QVERIFY2(help.contains(heading), qPrintable(help));
    }

private:
    QList<Message> m_chinese;
};

SWAPGRID_GUILESS_TEST(translations_test, TranslationsTest)
#include "translations_test.moc"
