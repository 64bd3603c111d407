#include "tests/widgets/forms/form_rig.h"

#include <QTranslator>

using namespace bestiary;
using namespace bestiary::testing;
using Type = Field::Type;

namespace {

/// Walks the schema, gives each field a value through its widget, and notes what the file should then hold.
class Walker {
public:
    explicit Walker(FormRig &rig) : m_rig(rig), m_form(&rig.form) {}

    void fill(const Field &field, const json::Pointer &address) {
        m_form->reveal(address);
        if (field.type == Type::Object) {
            for (const Field *member : field.fields)
                fill(*member, address / member->key);
        } else if (field.type == Type::Map) {
            for (const Field *entry : field.fields) {
                add(address, entry->key);
                fill(*entry, address / entry->key);
            }
        } else if (field.type == Type::List) {
            fillList(field, address);
        } else if (field.type == Type::Either) {
            fillEither(field, address);
        } else {
            expected.insert(address.toString(), fillScalar(field, address.toString()));
        }
    }

    QMap<QString, QString> expected;

private:
    void add(const json::Pointer &address, const QString &choice) {
        click(m_form, "add:" + address.toString());
        if (!choice.isEmpty())
            pick(m_form, choice);
    }

    void fillList(const Field &list, const json::Pointer &address) {
        if (list.item->type != Type::Tagged) {
            add(address, list.item->type == Type::Id ? "some:id" : "");
            fill(*list.item, address / 0);
            return;
        }
        for (qsizetype index = 0; const Field *variety : list.item->fields) {
            const json::Pointer entry = address / index++;
            add(address, variety->key);
            expected.insert((entry / list.item->selector->key).toString(), json::quoted(variety->key));
            for (const Field *option : variety->fields) {
                if (option != list.item->selector)
                    fill(*option, entry / option->key);
            }
            click(m_form, "entry:" + entry.toString());
        }
    }

    void fillEither(const Field &field, const json::Pointer &address) {
        for (int index = 0; const Field *shape : field.fields) {
            expected.removeIf([&](const QMap<QString, QString>::iterator &entry) {
                return entry.key().startsWith(address.toString());
            });
            choose(m_form, "shape:" + address.toString(), index++);
            fill(*shape, address);
            QCOMPARE(m_rig.at(expected.lowerBound(address.toString()).key()),
                     expected.lowerBound(address.toString()).value());
        }
    }

    QString fillScalar(const Field &field, const QString &name) {
        if (field.type == Type::Bool) {
            click(m_form, name);
            return field.fallback.root.boolean ? "false" : "true";
        }
        if (!field.choices.isEmpty()) {
            choose(m_form, name, 1);
            return json::quoted(field.choices[1].value);
        }
        const QString count = QString::number(++m_count);
        const QString text = field.type == Type::Int ? count
                             : field.isNumber()      ? count + ".5"
                                                     : (field.isTag ? "#a:" : "a:") + count;
        type(m_form, name, text);
        return field.isNumber() ? text : QString(json::quoted(text));
    }

    FormRig &m_rig;
    Form *m_form;
    int m_count = 0;
};

class Bracketing final : public QTranslator {
    bool isEmpty() const override { return false; }
    QString translate(const char *, const char *source, const char *, int) const override {
        return u'«' + QString::fromUtf8(source) + u'»';
    }
};

} // namespace

class EveryFieldTest : public QObject {
    Q_OBJECT
private slots:
    void everyFieldIsEditedThroughItsWidgetAndSaved() {
        FormRig rig;
        Walker walker(rig);
        const Field &root = rig.creature.pack.game->schema().root();
        // Components go in before the profile, while each still has its index for an address.
        const Field &behavior = *root.named("behavior");
        walker.fill(*behavior.named("components"), {"behavior", "components"});
        walker.fill(*behavior.named("profile"), {"behavior", "profile"});
        click(&rig.form, "section:behavior");
        for (const Field *field : root.fields) {
            if (field != &behavior)
                walker.fill(*field, {field->key});
        }
        VERIFY_OK(saveFiles(rig.workspace, {rig.creature.pack}, {rig.file}));

        QCOMPARE(behavior.named("components")->item->fields.size(), 24U);
        QVERIFY(walker.expected.size() > 190);
        const QByteArray saved = testing::readFile(rig.file);
        for (const auto &[pointer, value] : walker.expected.asKeyValueRange())
            QCOMPARE(pointer + u' ' + valueIn(saved, pointer), pointer + u' ' + value);
    }

    void everyLabelIsTranslatedAndEveryInputNamed() {
        Bracketing translator;
        QCoreApplication::installTranslator(&translator);
        FormRig rig(", 'behavior': {'profile': 'ancientcreature:apex_predator'}, 'variants': [{'id': 'a'}], "
                    "'attributes': {'armor': 99}");
        for (const Form::Destination &field : rig.form.destinations()) {
            QVERIFY2(field.label.startsWith(u'«'), qPrintable(field.address.toString()));
            if (field.address.depth() != 4)
                rig.form.reveal(field.address);
        }
        for (const QString &words : wordsIn(&rig.form).split(u'\n', Qt::SkipEmptyParts))
            QVERIFY2(words.contains(u'«'), qPrintable(words));
        for (const QWidget *input : rig.form.findChildren<QWidget *>(QRegularExpression("^/")))
            QVERIFY2(input->accessibleName().startsWith(u'«') && !input->toolTip().isEmpty(),
                     qPrintable(input->objectName()));
    }
};

BESTIARY_TEST(EveryFieldTest)
#include "every_field_test.moc"
