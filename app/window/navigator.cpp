#include "app/window/navigator.h"

#include "app/window/editor_page.h"
#include "app/window/inspector.h"
#include "app/window/session.h"
#include "core/games/links/leftovers.h"
#include "core/games/readiness.h"
#include "core/operations/navigation.h"
#include "widgets/forms/form.h"

#include <algorithm>

namespace bestiary {

Navigator::Navigator(Session &session, EditorPage &editor)
    : QObject(&editor), m_session(session), m_editor(editor) {
    connect(&session.workspace(), &Workspace::replayed, this, &Navigator::showReplayed);
}

Inspector &Navigator::inspector() const {
    return m_editor.inspector();
}

void Navigator::showForm(const QString &file) {
    m_editor.setMode(EditorPage::Mode::Editor);
    m_editor.openFile(file);
    if (m_editor.currentFile() == file && inspector().hasForm() && !m_session.documentOf(file)->error)
        inspector().showPage(Inspector::Page::Form);
}

void Navigator::showPlace(const QString &file, json::Span span) {
    m_editor.edit(file);
    if (m_editor.currentFile() == file && span.size() > 0)
        inspector().reveal(m_session.documentOf(file)->pointerAt(span.begin), {span.begin, span.begin});
}

QList<Creature> Navigator::openCreatures() const {
    QList<Creature> creatures;
    for (const QString &file : m_editor.openFiles()) {
        if (const auto creature = m_session.creatureIn(file))
            creatures.insert(file == m_editor.currentFile() ? 0 : creatures.size(), *creature);
    }
    return creatures;
}

void Navigator::showField(const CreatureField &field) {
    showForm(field.creature.file);
    inspector().form().reveal(field.address);
}

void Navigator::showProblem(const Diagnostic &problem) {
    m_editor.setMode(EditorPage::Mode::Editor);
    const QString &file = problem.file;
    const auto pack = m_session.packOf(file);
    // The form shows values, and these are about the text.
    const bool isAboutText =
        problem.code == "comment" || problem.code == "duplicate-key" ||
        problem.code.startsWith("trailing-") ||
        (m_session.files().exists(file) && isTextFile(file) && m_session.documentOf(file)->error);
    if (pack && file != m_editor.currentFile() && !m_session.creatureIn(file)) {
        const bool staysInText = isAboutText || inspector().page() == Inspector::Page::Json;
        if (staysInText && inspector().offersText(file)) {
            inspector().revealText(file, problem.span);
            return;
        }
        if (const auto field = isAboutText
                                   ? std::nullopt
                                   : fieldShowing(m_session.files(), *pack, problem, openCreatures())) {
            showField(*field);
            return;
        }
    }
    m_editor.openFile(file);
    if (m_editor.currentFile() != file)
        return;
    if (isAboutText)
        inspector().showPage(Inspector::Page::Json);
    inspector().reveal(problem.pointer, problem.span);
}

void Navigator::showReplayed(const Contents &replaced) {
    if (m_editor.mode() != EditorPage::Mode::Editor) // The table and the line-up show it as they are.
        return;
    const Snapshot now = m_session.files();
    const Snapshot before = now.overlaid(replaced);
    QStringList files = replaced.keys();
    files.removeIf(
        [&](const QString &file) { return replaced[file] == m_session.workspace().contentOf(file); });
    // Opens the first of the files that is `wanted`.
    const auto showFirst = [&](const auto &wanted) {
        const auto file =
            std::ranges::find_if(files, [&](const QString &one) { return now.exists(one) && wanted(one); });
        if (file == files.end())
            return false;
        if (!inspector().offersText(*file) || (!inspector().showsText(*file) && m_session.creatureIn(*file)))
            m_editor.openFile(*file);
        if (before.exists(*file))
            inspector().revealChange(*file, before);
        return true;
    };
    if (showFirst([&](const QString &file) {
            return file == m_editor.currentFile() || inspector().showsText(file);
        }) ||
        showFirst([&](const QString &file) { return m_session.creatureIn(file).has_value(); }))
        return;
    // A step that takes a whole creature away has nothing left to show.
    if (std::ranges::any_of(files, [&](const QString &file) {
            return creatureIn(before, m_session.packs(), file).has_value();
        }))
        return;
    const auto isOffered = [&](const QString &file) { return inspector().offersText(file); };
    if (inspector().page() == Inspector::Page::Json && showFirst(isOffered))
        return;
    for (const QString &file : std::as_const(files)) {
        const auto pack = m_session.packOf(file);
        if (const auto field =
                pack ? fieldShowingChange(before, now, *pack, file, openCreatures()) : std::nullopt) {
            showField(*field);
            return;
        }
    }
    if (!showFirst(isOffered))
        showFirst([](const QString &) { return true; });
}

void Navigator::showGap(const Creature &creature, const Gap &gap) {
    m_editor.setMode(EditorPage::Mode::Editor);
    m_editor.openFile(creature.file);
    if (gap.cause) {
        showProblem(*gap.cause);
        return;
    }
    inspector().showPage(Inspector::Page::Form);
    inspector().form().reveal(gap.field);
}

} // namespace bestiary
