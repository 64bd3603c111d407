#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <functional>
#include <optional>

template <typename T>
class QFuture;
class QWidget;

// Questions and waits. Their text is never taken as markup, since it may come from a pack.
namespace bestiary::prompts {

void showFailure(QWidget *parent, const QString &headline, const Failure &failure);

enum class Stakes { Harmless, Destructive }; ///< Enter goes ahead only when it is harmless.
/// `details` are lines under the headline. Returns whether the user chose `verb`.
bool confirm(QWidget *parent, const QString &headline, const QStringList &details, const QString &verb,
             Stakes stakes = Stakes::Destructive);

/// Shows why something could not be saved. Returns whether the user chose Save as.
bool askToSaveElsewhere(QWidget *parent, const QString &headline, const Failure &failure);

enum class Recovery { Restore, Discard, Later };
Recovery askAboutRecovery(QWidget *parent, const QString &time, const QStringList &names);

enum class Unsaved { Save, Discard, Cancel };
Unsaved askAboutUnsaved(QWidget *parent, const QStringList &names);

/// Runs `work` on another thread. If it takes a while, a dialog shows its progress and can cancel it.
/// Returns false when it was cancelled.
bool runInBackground(QWidget *parent, const QString &label, const std::function<void(Progress &)> &work);

} // namespace bestiary::prompts
