#pragma once

#include "core/report/diagnostic.h"

#include <QAbstractButton>

namespace bestiary {

/// The line that opens and closes a part of the form: title, dimmed summary and worst problem.
class Heading : public QAbstractButton {
public:
    explicit Heading(bool bold);

    void setTitle(const QString &title, bool dimmed = false);
    void setSummary(const QString &summary, std::optional<Severity> worst);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_title;
    QString m_summary;
    std::optional<Severity> m_worst;
    bool m_bold;
    bool m_dimmed = false;
};

} // namespace bestiary
