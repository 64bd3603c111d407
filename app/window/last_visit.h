#pragma once

class QWidget;

namespace bestiary {

class EditorPage;
class Session;

/// What the window last had open, kept in the settings for the next start.
namespace lastVisit {

void remember(const Session &session, const EditorPage &editor);
/// Packs that have gone since are left out.
void reopen(QWidget *window, Session &session, EditorPage &editor);

} // namespace lastVisit
} // namespace bestiary
