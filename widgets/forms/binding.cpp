#include "widgets/forms/binding.h"

#include "core/pack/files.h"
#include "widgets/theme/theme.h"

#include <algorithm>

namespace bestiary {

QList<Picker::Entry> FormContext::completions(const Field &field) const {
    QList<Picker::Entry> entries;
    for (const QString &id : values->completions(field)) {
        const QString name = values->nameOf(field, id);
        entries << Picker::Entry{
            id, name, name.compare(id, Qt::CaseInsensitive) == 0 ? QString() : id, {}, id};
    }
    return entries;
}

QString FormContext::importFolder() const {
    return folderOf(values->subject().creature.pack.roots.last());
}

std::optional<Item> Binding::item(qsizetype offset) const {
    const QList<Item> items = form.values->items(address.parent());
    const qsizetype own = std::ranges::find(items, address.last(), &Item::token) - items.begin();
    const qsizetype index = own + offset;
    return own < items.size() && index >= 0 && index < items.size() ? std::optional(items[index])
                                                                    : std::nullopt;
}

QString Binding::label() const {
    if (!field.label.isEmpty())
        return field.label.toString();
    return isEntry && field.type == Field::Type::Any ? address.tokens().join(" › ") : address.last();
}

QString Binding::toolTip() const {
    const Text range = field.isNumber() ? field.rangeText() : Text();
    const json::Node &fallback = field.fallback.root;
    const Text facts =
        Text::joined({range.isEmpty() ? range : Text::tr("Allowed: %1.").arg(range),
                      fallback.isNumber() ? Text::tr("Default: %1.").arg(fallback.number) : Text()},
                     " ");
    const Text key = field.key == address.last() ? Text::tr("In the file: %1").arg(field.key) : Text();
    return theme::plainToolTip(Text::joined({field.help, facts, key}, "\n").toString());
}

bool Binding::covers(const json::Pointer &target) const {
    return address.contains(target) || form.values->locate(address).value_or(address).contains(target);
}

Diagnostics Binding::claim(Diagnostics &problems) const {
    Diagnostics mine;
    problems.removeIf([&](const Diagnostic &problem) {
        const bool covered = covers(problem.pointer);
        if (covered)
            mine << problem;
        return covered;
    });
    return mine;
}

void Binding::assign(const QByteArray &json, Gesture gesture) const {
    form.submit(form.values->assign(address, json), gesture);
}

void Binding::reset(Gesture gesture) const {
    form.submit(form.values->reset(address), gesture);
}

} // namespace bestiary
