#include "widgets/forms/form.h"

#include "core/games/links/sharing.h"
#include "core/schema/attributes.h"
#include "widgets/controls/notes.h"
#include "widgets/controls/small_widgets.h"
#include "widgets/controls/waiting.h"
#include "widgets/forms/section.h"

#include <QApplication>
#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QScrollArea>

#include <algorithm>

namespace bestiary {

namespace {

/// One line for each of the other files that are worst off, with its name. The Problems list has the rest.
Diagnostics condensed(const Diagnostics &problems, const QString &ownFile) {
    constexpr qsizetype mostFiles = 2;
    Diagnostics lines;
    Diagnostics others;
    for (const Diagnostic &problem : problems)
        (problem.file == ownFile ? lines : others) << problem;
    std::ranges::stable_sort(others, std::greater(), &Diagnostic::severity);
    for (qsizetype files = 1; files <= mostFiles && !others.isEmpty(); ++files) {
        Diagnostic line = others.first();
        const qsizetype count = others.removeIf(
            [&](const Diagnostic &problem) { return files == mostFiles || problem.file == line.file; });
        line.message =
            Text::joined({Text::tr("%1: %2").arg(fileNameOf(line.file)).arg(line.message),
                          count > 1 ? Text::tr("Problems lists %n more.", nullptr, count - 1) : Text()},
                         " ");
        lines << line;
    }
    return lines;
}

} // namespace

Form::Form(QWidget *parent)
    : QWidget(parent),
      m_sharingQuery([this](const Sharing &sharing) {
          if (std::exchange(m_sharing, sharing) != sharing)
              refresh();
      }),
      m_notes(makeNotes(m_context)),
      m_scroller(new QScrollArea),
      m_sheet(new QWidget) {
    m_context.submit = [this](const ChangeSet &changes, Gesture gesture) { submit(changes, gesture); };
    m_context.importFile = [this](const json::Pointer &address, const QByteArray &json) {
        return importAt(address, json);
    };
    m_context.withdraw = [this](Gesture gesture) { emit withdrawn(gesture); };
    m_context.refuse = [this](const json::Pointer &address, const Text &reason) { refuse(address, reason); };
    m_context.preview = [this](const Preview &preview) { emit previewRequested(preview); };
    m_context.refresh = [this] { refresh(); };
    m_context.reveal = [this](const json::Pointer &target) { reveal(target); };
    m_context.goTo = [this](const QString &file, json::Span span) { emit fileRequested(file, span); };
    m_context.whyShared = [this](const QString &file) { return whyShared(file); };
    m_context.editForAll = [this](const QString &file, bool forAll) { editForAll(file, forAll); };
    auto *page = new QWidget;
    m_notes->layout()->setContentsMargins(14, 10, 10, 8);
    column(m_sheet);
    QBoxLayout *scrolled = column(page);
    scrolled->addWidget(m_sheet);
    scrolled->addStretch();
    m_scroller->setWidget(page);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    QBoxLayout *layout = column(this);
    layout->addWidget(m_notes); // What concerns the whole file stays in sight.
    layout->addWidget(m_scroller, 1);
}

Form::~Form() {
    m_context.values.reset(); // So that a field which now loses the focus writes nothing.
    delete m_scroller;        // Its editors hold on to m_context.
}

void Form::setThumbnails(std::function<QImage(const Creature &)> source) {
    m_context.thumbnail = [this, source = std::move(source)](const Creature &creature) {
        m_showsPictures = true;
        return source(creature);
    };
}

void Form::showNewPictures() {
    if (std::exchange(m_showsPictures, false))
        refresh();
}

void Form::submit(const ChangeSet &changes, Gesture gesture) {
    // Whoever calls present() may be in the middle of another change, such as an undo.
    QMetaObject::invokeMethod(
        this, [this, changes, gesture] { emit edited(changes, gesture); },
        m_isSwitching ? Qt::QueuedConnection : Qt::DirectConnection);
}

bool Form::importAt(const json::Pointer &address, const QByteArray &json) {
    const auto changes = waiting::read<ChangeSet>(
        this, tr("Importing…"),
        [subject = m_context.values->subject(), forAll = m_editedForAll, address, json](Progress &) {
            const std::unique_ptr<Values> values = valuesOf(subject);
            values->setEditedForAll(forAll);
            return values->assign(address, json);
        });
    if (changes)
        submit(*changes, Gesture::None);
    return changes.has_value();
}

void Form::refuse(const json::Pointer &address, const Text &reason) {
    if (reason.isEmpty() && m_refusal.isEmpty())
        return;
    m_refusal.clear();
    if (!reason.isEmpty()) {
        m_refusal << aboutFile(m_context.values->subject().creature.file, Severity::Error, {}, reason);
        m_refusal.first().pointer = address;
    }
    refresh();
}

void Form::showRefusal(const Text &reason) {
    if (const Editor *editor = focusedEditor())
        refuse(editor->binding().address, reason);
}

Text Form::whyShared(const QString &file) {
    if (!m_sharing.contains(file)) {
        m_sharing.insert(file, {});
        askWhoShares(BackgroundQuery<Sharing>::When::Now);
    }
    return m_sharing[file];
}

void Form::askWhoShares(BackgroundQuery<Sharing>::When when) {
    m_sharingQuery.ask(
        [subject = m_context.values->subject(), files = m_sharing.keys()] {
            Sharing sharing;
            for (const QString &file : files)
                sharing.insert(file, bestiary::whyShared(subject, file));
            return sharing;
        },
        when);
}

void Form::editForAll(const QString &file, bool forAll) {
    if (forAll)
        m_editedForAll.insert(file);
    else
        m_editedForAll.remove(file);
    m_context.values->setEditedForAll(m_editedForAll);
    refresh();
}

bool Form::attempt(const std::function<void()> &work) {
    if (!m_isHurried) {
        work();
        return true;
    }
    const bool isDone = unlessSlow(work);
    m_isIncomplete |= !isDone;
    return isDone;
}

void Form::placeProblems(const Subject &subject, const Diagnostics &problems) {
    m_problems.clear();
    for (Diagnostic problem : problems) {
        const bool isOwn = problem.file == subject.creature.file;
        std::optional<json::Pointer> address = isOwn ? std::optional(problem.pointer) : std::nullopt;
        if (!subject.document->error)
            attempt([&] { address = m_context.values->addressOf(problem); });
        if (address) {
            problem.pointer = *address;
            m_problems << problem;
        }
    }
}

void Form::present(const Subject &subject, const Diagnostics &problems) {
    const bool sameFile =
        m_context.values && m_context.values->subject().creature.file == subject.creature.file;
    const bool writable = subject.files.isWritable(subject.creature.file);
    const bool broken = subject.document->error.has_value();
    // What is half typed belongs to the creature that it was typed for.
    if (QWidget *focused = window()->focusWidget(); !sameFile && isAncestorOf(focused)) {
        const QScopedValueRollback switching(m_isSwitching, true);
        focused->clearFocus();
    }
    if (!sameFile || m_context.values->subject().document->text != subject.document->text)
        m_refusal.clear();
    // Between creatures of one pack the position stays, so that they can be compared.
    if (m_context.values && m_context.values->subject().creature.pack != subject.creature.pack)
        m_scroller->ensureVisible(0, 0);
    if (!broken)
        m_context.values = valuesOf(subject);
    else if (!sameFile)
        m_context.values.reset();
    m_context.readOnly = broken || !writable;
    if (!sameFile) {
        m_editedForAll.clear();
        m_sharing.clear();
        m_sharingQuery.cancel();
    } else if (!m_sharing.isEmpty()) {
        askWhoShares(BackgroundQuery<Sharing>::When::AfterTyping);
    }
    if (m_context.values)
        m_context.values->setEditedForAll(m_editedForAll);
    m_isIncomplete = false;
    if (sameFile && m_isCovered && (broken || m_builtFor == &m_context.values->schema()))
        return;
    placeProblems(subject, problems);
    // In sight, the whole form would be laid out again for each row that another creature adds.
    if (!sameFile)
        m_sheet->hide();
    if (broken) {
        const auto place = json::LineIndex(subject.document->text).at(subject.document->error->span.begin);
        m_notes->present(m_problems,
                         tr("The form is locked until the JSON parses. See line %1, column %2.")
                             .arg(place.line)
                             .arg(place.column),
                         writable);
        m_problems.clear();
    }
    m_isBroken = broken;
    refresh();
    m_sheet->setVisible(m_context.values != nullptr);
}

void Form::build() {
    for (Section *section : std::as_const(m_sections))
        section->hide();
    m_putAside.insert(m_builtFor, m_sections);
    m_builtFor = &m_context.values->schema();
    m_sections = m_putAside.take(m_builtFor);
    if (m_sections.isEmpty()) {
        for (const Schema::Section &section : m_builtFor->sections())
            m_sections << new SchemaSection(m_context, section, m_actions.value(section.action));
        m_sections << new OtherKeysSection(m_context);
        for (Section *section : std::as_const(m_sections))
            m_sheet->layout()->addWidget(section);
    }
    m_otherKeys = static_cast<OtherKeysSection *>(m_sections.last());
    for (Section *section : std::as_const(m_sections))
        section->show();
}

void Form::refresh() {
    if (!m_context.values)
        return;
    const QScopedValueRollback refreshing(m_context.isRefreshing, true);
    if (m_builtFor != &m_context.values->schema())
        build();
    // A problem with an unknown key shows both where the key stands and under Other keys.
    Diagnostics unplaced = m_problems;
    m_otherKeys->findKeys();
    for (Section *section : std::as_const(m_sections)) {
        if (!attempt([&] { section->refresh(m_refusal + m_problems); }))
            section->showLoading();
        unplaced.removeIf([&](const Diagnostic &problem) {
            return section != m_otherKeys && section->covers(problem.pointer);
        });
    }
    if (!m_isBroken)
        m_notes->present(condensed(unplaced, m_context.values->subject().creature.file), {},
                         !m_context.readOnly);
}

void Form::reveal(const json::Pointer &target) {
    const auto section =
        std::ranges::find_if(m_sections, [&](const Section *candidate) { return candidate->covers(target); });
    if (!m_context.values || section == m_sections.end())
        return;
    QWidget *field = (*section)->reveal(target);
    // Each level of newly shown widgets takes a round of layout before the next knows its size.
    for (const QWidget *level = field; level != this; level = level->parentWidget())
        QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    const QRect inView(field->mapTo(m_scroller, QPoint()), field->size());
    if (!m_scroller->rect().contains(inView.adjusted(0, 0, 0, fontMetrics().height() * 2)))
        m_scroller->ensureVisible(0, field->mapTo(m_sheet, field->rect().center()).y(), 0, height() / 3);
    field->setFocus(Qt::ShortcutFocusReason);
}

const Editor *Form::focusedEditor() const {
    const QWidget *focused = window()->focusWidget();
    for (const QWidget *widget = isAncestorOf(focused) ? focused : nullptr; widget && m_context.values;
         widget = widget->parentWidget()) {
        if (const auto *editor = qobject_cast<const Editor *>(widget))
            return editor;
    }
    return nullptr;
}

std::optional<json::Pointer> Form::lastFocused() const {
    const Editor *editor = focusedEditor();
    return editor ? m_context.values->locate(editor->binding().address) : std::nullopt;
}

QList<Form::Destination> Form::destinations() const {
    QList<Destination> all;
    if (m_context.values) {
        for (const Schema::Section &section : m_builtFor->sections()) {
            for (const QString &key : section.keys)
                listDestinations(addressOfKey(key), section.label.toString(), all);
        }
    }
    return all;
}

void Form::listDestinations(const json::Pointer &address, const QString &trail,
                            QList<Destination> &all) const {
    const Effective value = m_context.values->at(address);
    if (!value.field || (value.field->hidden && address.depth() > 1) || !m_context.values->applies(address))
        return;
    const Field &field =
        value.field->type == Field::Type::Tagged ? value.field->resolved(value.node()) : *value.field;
    const QString label = field.label.isEmpty() ? address.last() : field.label.toString();
    all << Destination{address, label, label == trail ? QString() : trail};
    const Field &shape = field.resolved(value.node());
    const QString inside = label == trail ? trail : trail + " › " + label;
    if (!shape.addLabel.isEmpty())
        all << Destination{address / "-", shape.addLabel.toString(), inside};
    // The fields of a list's entries are alike, so those of the first stand for all.
    constexpr qsizetype deepestList = 2;
    if (shape.type == Field::Type::List && shape.item->type == Field::Type::Object &&
        field.editor != EditorKind::Rows && address.depth() <= deepestList) {
        for (const Item &first : m_context.values->items(address).mid(0, 1)) {
            for (const Field *member : shape.item->fields)
                listDestinations(address / first.token / member->key, inside, all);
        }
    }
    // A branch may have no end, so only what is there is listed, and not all of that.
    constexpr qsizetype deepest = 5;
    const bool isBranch = field.editor == EditorKind::Branch;
    if (isBranch && (address.depth() >= deepest || !value.node().isObject()))
        return;
    if (shape.type == Field::Type::Object || (shape.type == Field::Type::Map && !isBranch)) {
        for (const Field *member : shape.fields) {
            if (member != value.field->selector)
                listDestinations(address / member->key, inside, all);
        }
    } else if (shape.type == Field::Type::Map ||
               (shape.type == Field::Type::List && shape.item->type == Field::Type::Tagged)) {
        for (const Item &item : m_context.values->items(address).mid(0, isBranch ? -1 : 100))
            listDestinations(address / item.token, isBranch ? inside : trail, all);
    }
}

} // namespace bestiary
