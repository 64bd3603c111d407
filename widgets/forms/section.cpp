#include "widgets/forms/section.h"

#include "widgets/controls/small_widgets.h"
#include "widgets/forms/chart_view.h"
#include "widgets/forms/forecast_view.h"
#include "widgets/forms/heading.h"

#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace bestiary {

Section::Section(FormContext &form, const QString &id, const QString &title, bool open, QAction *action)
    : m_form(form), m_content(new QWidget), m_heading(new Heading(true)) {
    m_heading->setObjectName("section:" + id);
    m_heading->setTitle(title);
    m_heading->setChecked(open);
    QBoxLayout *top = row();
    top->setContentsMargins(12, 0, 10, 0);
    top->addWidget(m_heading);
    if (action) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        top->addWidget(m_button = button);
    }
    column(m_content, 4)->setContentsMargins(14, 2, 6, 8);
    auto *rule = new QWidget;
    theme::setLook(rule, "rule");
    rule->setFixedHeight(1);

    QBoxLayout *layout = column(this);
    layout->addLayout(top);
    layout->addWidget(m_content);
    layout->addWidget(rule);
    connect(m_heading, &Heading::toggled, this, [&form] { form.refresh(); });
}

void Section::append(Editor *editor) {
    m_editors << editor;
    m_content->layout()->addWidget(editor);
}

void Section::refresh(const Diagnostics &problems) {
    Diagnostics mine = problems;
    mine.removeIf([&](const Diagnostic &problem) { return !covers(problem.pointer); });
    const bool open = m_heading->isChecked();
    m_heading->setSummary(open ? QString() : summary(), open ? std::nullopt : worstOf(mine));
    if (open) {
        prepare();
        for (Editor *editor : std::as_const(m_editors))
            editor->refresh(mine);
    }
    // Left to itself, the focus would move on to the next section and scroll the form away.
    if (!open && m_content->isAncestorOf(window()->focusWidget()))
        m_heading->setFocus(Qt::OtherFocusReason);
    m_content->setVisible(open);
    if (m_button)
        m_button->setVisible(open);
}

void Section::showLoading() {
    m_heading->setSummary(Text::tr("Reading the model…").toString(), std::nullopt);
    if (!m_content->isAncestorOf(window()->focusWidget())) // Typing there may be what led to another model.
        m_content->hide();
}

QWidget *Section::reveal(const json::Pointer &target) {
    m_heading->setChecked(true);
    for (Editor *editor : std::as_const(m_editors)) {
        if (editor->binding().covers(target))
            return editor->reveal(target);
    }
    return m_heading;
}

json::Pointer addressOfKey(const QString &key) {
    return json::Pointer::parse(key).value_or(json::Pointer{key});
}

SchemaSection::SchemaSection(FormContext &form, const Schema::Section &section, QAction *action)
    : Section(form, section.id, section.label.toString(), section.startsOpen, action), m_section(section) {}

bool SchemaSection::covers(const json::Pointer &target) const {
    return std::ranges::any_of(m_section.keys,
                               [&](const QString &key) { return addressOfKey(key).contains(target); });
}

QString SchemaSection::summary() const {
    return m_form.summaries().summary(*m_form.values, m_section.id).toString();
}

void SchemaSection::prepare() {
    for (; m_keysBuilt < m_section.keys.size(); ++m_keysBuilt) { // It may be interrupted, and come back.
        const json::Pointer address = addressOfKey(m_section.keys[m_keysBuilt]);
        if (const Field *field = m_form.values->at(address).field)
            append(makeEditor({m_form, *field, address}));
    }
    if (!m_account) {
        m_account = wrappingLabel({}, "dim");
        m_account->setObjectName("account:" + m_section.id);
        m_content->layout()->addWidget(m_chart = new ChartView);
        // A long list of components would push its account out of sight.
        static_cast<QBoxLayout *>(m_content->layout())
            ->insertWidget(m_section.accountFirst ? 0 : -1, m_account);
    }
    m_account->setText(m_form.summaries().account(*m_form.values, m_section.id).toString());
    m_account->setVisible(!m_account->text().isEmpty());
    m_chart->present(m_form.summaries().chart(*m_form.values, m_section.id));
    const Gauges *gauges = m_form.summaries().gauges();
    if (!m_forecast && gauges && gauges->forecast(*m_form.values, m_section.id, {}))
        m_content->layout()->addWidget(m_forecast = new ForecastView(m_form, m_section.id));
    if (m_forecast)
        m_forecast->refresh();
}

OtherKeysSection::OtherKeysSection(FormContext &form)
    : Section(form, "other", tr("Other keys"), false, nullptr) {}

void OtherKeysSection::findKeys() {
    m_keys.clear();
    m_count = 0;
    collect(m_form.values->schema().root(), m_form.values->subject().document->root, {});
    setVisible(m_count > 0);
}

void OtherKeysSection::collect(const Field &field, const json::Node &node, const json::Pointer &pointer) {
    constexpr qsizetype mostShown = 100;
    if (!field.accepts(node.kind) || field.resolved(node).type == Field::Type::Any)
        return;
    for (qsizetype index = 0; const json::Node &child : node.children) {
        const QString token = node.isObject() ? child.key : QString::number(index++);
        const Field *inner = field.inner(node, token);
        if (inner && !child.children.empty())
            collect(*inner, child, pointer / token);
        else if (!inner && ++m_count <= mostShown && !m_keys.contains(pointer / token))
            m_keys << pointer / token;
    }
}

bool OtherKeysSection::covers(const json::Pointer &target) const {
    return std::ranges::any_of(m_keys, [&](const json::Pointer &key) { return key.contains(target); });
}

QString OtherKeysSection::summary() const {
    return Text::tr("%n key(s)", nullptr, m_count).toString();
}

void OtherKeysSection::prepare() {
    const auto addressOf = [](const Editor *editor) { return editor->binding().address; };
    if (std::ranges::equal(m_keys, m_editors, {}, {}, addressOf))
        return;
    static const Field anything;
    for (Editor *editor : std::exchange(m_editors, {}))
        discard(editor);
    for (const json::Pointer &key : std::as_const(m_keys))
        append(makeEditor({m_form, anything, key, true}));
}

} // namespace bestiary
