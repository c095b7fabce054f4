#pragma once

#include "core/live/transport/link.h"
#include "viewers/playback/playback.h"

namespace durative {

/// Lets other programs give a performance orders, and sends them its levels and its face.
class RemoteControl : public QObject {
    Q_OBJECT
public:
    explicit RemoteControl(Playback& playback);

    /// Opens a channel, or closes it where there is no endpoint. Throws `LinkError`.
    void set(Channel channel, const std::optional<Endpoint>& endpoint);
    /// Opens each that has an endpoint, and with `closesOthers` closes the rest. Throws `LinkError` at the end, with
    /// all that failed.
    void open(const Connections& connections, bool closesOthers = false);
    /// As they were asked for, even where that failed.
    [[nodiscard]] const Connections& connections() const { return _connections; }
    void setFaceNames(FaceNames names);
    /// Of the page's link. Whoever has an earlier one is let go.
    void setSecret(const std::string& secret);
    [[nodiscard]] const std::string& secret() const { return _secret; }
    void setPageControls(PageControls controls);
    [[nodiscard]] LinkStatus status() const { return _link.status(); }
    [[nodiscard]] bool isOn() const;

signals:
    /// Before the orders that came together are obeyed.
    void ordersCame();
    void channelsChanged();
    void showOrdered(durative::ShowOrder order);
    void secretChanged(const std::string& secret);

private:
    void reopen(Channel channel);
    void takeOrders();
    void sendMoment();

    Playback& _playback;
    Link _link;
    Connections _connections;
    std::string _secret;
    PageControls _controls;
    /// The latest activations that need no sending.
    std::vector<Activation> _sent;
    QTimer _poll;
    /// Receivers take silence for a lost sender, so a paused face is sent again.
    QTimer _heartbeat;
};

} // namespace durative
